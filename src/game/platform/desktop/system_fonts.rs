//! Paints a name with the desktop's own fonts.

use std::sync::{Arc, LazyLock, Mutex};

use bevy_egui::egui::{Color32, ColorImage};
use cosmic_text::fontdb::Source;
use cosmic_text::{Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache, Weight};
use unicode_segmentation::UnicodeSegmentation;

use crate::game::ui::borrowed_letters::{RUN_BASELINE, RUN_HEIGHT, WIDEST_RUN};
use crate::game::ui::theme::FONT;

/// Named, because a text font may have the same pictures in outline.
const EMOJI_FONT: &str = cfg_select! {
    target_os = "macos" => "Apple Color Emoji",
    windows => "Segoe UI Emoji",
    _ => "Noto Color Emoji",
};

/// Listing the system's fonts takes a moment, so it waits until a name needs them. Ours is there in case none is.
static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| {
    let (locale, fonts) = FontSystem::new_with_fonts([Source::Binary(Arc::new(FONT))]).into_locale_and_db();
    // It chooses Japanese and Korean letter forms for "ja" and "ko", but not for "ja-JP".
    let bare = ["ja", "ko"].into_iter().find(|language| locale.starts_with(language));
    Mutex::new(FontSystem::new_with_locale_and_db(bare.map_or(locale, str::to_owned), fonts))
});

pub fn paint(text: &str, size: f32, ink: Color32) -> ColorImage {
    let fonts = &mut *FONTS.lock().expect("painting does not panic");
    let bold = Attrs::new().weight(Weight::BOLD);
    let is_emoji = |letter| matches!(letter, '\u{2300}'..='\u{2BFF}' | '\u{FE0F}' | '\u{1F000}'..='\u{1FAFF}');
    let style = |letter: &str| match letter.contains(is_emoji) {
        true => Attrs::new().family(Family::Name(EMOJI_FONT)),
        false => bold.clone(),
    };
    let mut line = Buffer::new(fonts, Metrics::new(size, size));
    line.set_rich_text(text.graphemes(true).map(|letter| (letter, style(letter))), &bold, Shaping::Advanced, None);
    line.shape_until_scroll(fonts, false);

    let (width, baseline) = line.layout_runs().next().map_or((0.0, 0.0), |run| (run.line_w, run.line_y));
    let sides = [(width.ceil() as usize).clamp(1, WIDEST_RUN), (RUN_HEIGHT * size).ceil() as usize];
    let mut image = ColorImage::filled(sides, Color32::TRANSPARENT);
    let lowered = RUN_BASELINE * size - baseline;
    line.draw(fonts, &mut SwashCache::new(), Color::rgb(ink.r(), ink.g(), ink.b()), |x, y, _, _, colour| {
        let place = usize::try_from(x).ok().zip(usize::try_from(y + lowered.round() as i32).ok());
        if let Some(place) = place.filter(|&(x, y)| x < sides[0] && y < sides[1]) {
            let colour = Color32::from_rgba_unmultiplied(colour.r(), colour.g(), colour.b(), colour.a());
            image[place] = image[place].blend(colour);
        }
    });
    image
}
