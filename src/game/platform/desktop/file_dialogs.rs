//! Where a file goes or comes from. A Linux desktop may have no file dialog, and then Downloads stands in for one.

use std::path::{Path, PathBuf};
use std::{env, fs};

use rfd::{AsyncFileDialog, FileHandle};

use crate::model::text::{Phrase, say};

/// The filter keeps the name's ending, which Windows would otherwise drop from a name that is typed.
pub fn place_to_save(name: &str) -> impl Future<Output = Result<PathBuf, Phrase>> + Send + use<> {
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let dialog = AsyncFileDialog::new().add_filter(ending.to_uppercase(), &[ending]).set_file_name(name).save_file();
    let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
    let unused = [name.to_owned()].into_iter().chain(numbered).map(|it| downloads().join(it)).find(|it| !it.exists());
    chosen_or(dialog, || Ok(unused.expect("the numbers do not end")))
}

pub fn save_to_import() -> impl Future<Output = Result<PathBuf, Phrase>> + Send {
    chosen_or(AsyncFileDialog::new().add_filter("JSON", &["json"]).pick_file(), || {
        let files = fs::read_dir(downloads()).into_iter().flatten().flatten();
        let is_an_export = |name: &str| name.starts_with("nim-night") && name.ends_with(".json");
        let exports = files.filter(|file| is_an_export(&file.file_name().to_string_lossy()));
        let newest = exports.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok());
        newest.map(|file| file.path()).ok_or_else(|| say!("no-file-dialog", path = shown(&downloads())))
    })
}

/// With `~` for the home folder, which keeps a notice short.
pub fn shown(path: &Path) -> String {
    let at_home = dirs::home_dir().filter(|_| cfg!(unix)).and_then(|home| path.strip_prefix(home).ok());
    at_home.map_or(path.to_owned(), |rest| Path::new("~").join(rest)).display().to_string()
}

/// rfd gives the same answer for a dialog that was closed as for one that never opened.
async fn chosen_or(
    dialog: impl Future<Output = Option<FileHandle>>,
    otherwise: impl FnOnce() -> Result<PathBuf, Phrase>,
) -> Result<PathBuf, Phrase> {
    if let Some(file) = dialog.await {
        return Ok(file.path().to_owned());
    }
    let has_zenity = env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|it| it.join("zenity").exists());
    if has_zenity || has_own_dialogs().await { Err(say!("no-file-chosen")) } else { otherwise() }
}

fn downloads() -> PathBuf {
    dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir).unwrap_or_default()
}

#[cfg(target_os = "linux")]
async fn has_own_dialogs() -> bool {
    let Ok(bus) = zbus::Connection::session().await else { return false };
    let (portal, path) = (Some("org.freedesktop.portal.Desktop"), "/org/freedesktop/portal/desktop");
    let property = ("org.freedesktop.portal.FileChooser", "version");
    bus.call_method(portal, path, Some("org.freedesktop.DBus.Properties"), "Get", &property).await.is_ok()
}

#[cfg(not(target_os = "linux"))]
async fn has_own_dialogs() -> bool {
    true
}
