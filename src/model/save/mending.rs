//! Mends a save that holds an impossible value, so that the value costs only itself.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::Document;

/// Each try reads the whole save again. These bound the time that a hopeless file can take.
const MOST_TRIES: usize = 400;
const MOST_BYTES_READ: usize = 100_000_000;

/// Also gives the name of each field that it changed. `None` if it cannot be mended.
pub(super) fn mend(mut save: Value) -> Option<(Document, Vec<String>)> {
    // `to_value` would put a second serialiser of the whole document in the download.
    let usual: Value = serde_json::from_str(str::from_utf8(&Document::default().to_json()).ok()?).ok()?;
    let mut tried: HashMap<String, usize> = HashMap::new();
    let mut fields: Vec<String> = Vec::new();
    let mut bytes_read = 0;
    for _ in 0..MOST_TRIES {
        // With each value on a line of its own, serde's line number says which one it refused.
        let text = serde_json::to_string_pretty(&save).ok()?;
        bytes_read += text.len();
        let pointer = match serde_json::from_str::<Document>(&text) {
            Ok(document) => match document.unsound_value() {
                None => return Some((document, fields)),
                Some(pointer) => pointer,
            },
            Err(cause) => pointer_at(&save, &mut (cause.line() - usize::from(cause.column() == 0)))?,
        };
        let (parent, key) = pointer.rsplit_once('/').filter(|_| bytes_read < MOST_BYTES_READ)?;
        let key = key.replace("~1", "/").replace("~0", "~");
        let field = pointer.rsplit('/').find(|part| part.parse::<usize>().is_err())?;
        if !fields.iter().any(|known| known == field) {
            fields.push(field.to_owned());
        }
        let tries = tried.entry(pointer.clone()).or_default();
        match save.pointer_mut(parent)? {
            Value::Array(items) => drop(items.remove(key.parse().ok().filter(|&index| index < items.len())?)),
            Value::Object(fields) => {
                let blanks = [json!(null), json!(false), json!(0), json!(""), json!([])];
                match usual.pointer(&pointer).cloned().into_iter().chain(blanks).nth(*tries) {
                    Some(stand_in) => drop(fields.insert(key, stand_in)),
                    // If it is needed, whatever holds it is refused next.
                    None => drop(fields.remove(&key)?),
                }
                *tries += 1;
            }
            _ => return None,
        }
    }
    None
}

/// The JSON pointer of the value that begins or ends on a line of the pretty form. `lines` counts down to it.
fn pointer_at(value: &Value, lines: &mut usize) -> Option<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, item)| (name.replace('~', "~0").replace('/', "~1"), item)).collect()
        }
        _ => Vec::new(),
    };
    let is_here = |lines: &mut usize| {
        *lines = lines.saturating_sub(1);
        (*lines == 0).then(String::new)
    };
    is_here(lines)
        .or_else(|| children.iter().find_map(|(key, child)| Some(format!("/{key}{}", pointer_at(child, lines)?))))
        .or_else(|| if children.is_empty() { None } else { is_here(lines) })
}
