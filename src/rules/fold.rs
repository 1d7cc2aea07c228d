//! Makes text plain, however a keyboard, a chat app or a word processor has dressed it.

/// In Unicode's NFKC, so that `３` is `3`; with every dash a hyphen; and without what cannot be seen.
pub(crate) fn fold(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' => None,
        // The last is what the dash key of a Japanese keyboard types.
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => Some('-'),
        '、' => Some(','),
        _ => Some(letter),
    };
    nfkc(text).chars().filter_map(plain).collect()
}

#[cfg(not(all(target_arch = "wasm32", feature = "game")))]
fn nfkc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// The browser has the tables already.
#[cfg(all(target_arch = "wasm32", feature = "game"))]
fn nfkc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}
