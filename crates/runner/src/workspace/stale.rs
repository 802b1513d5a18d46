//! Finds sources that cargo takes for built, because they came with an old date.
//!
//! Cargo goes by a file's date, which `mv`, `unzip` and `cp -p` keep. The file system also records
//! when a file was put in its place, and nothing can set that back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::paths::shown;

/// Gives today's date to each source that came after one of the files `built` from it, but seems
/// older. `root` is the crate's first file. Says whether there was any, and so a need to build again.
pub fn redate_sources(root: &Path, built: &[PathBuf]) -> Result<bool> {
    let builds: Vec<SystemTime> = built.iter().filter_map(|file| date(file)).collect();
    let mut sources = rust_files(root.parent().expect("a file is in a folder"));
    sources.extend(built.iter().flat_map(|file| listed_sources(file)));
    let mut found = false;
    for source in sources {
        let (Some(date), Some(arrival)) = (date(&source), arrival(&source)) else { continue };
        if builds.iter().any(|&build| date <= build && build <= arrival) && date < arrival {
            // Only Windows needs the right to write for this.
            let file = File::options().read(true).write(cfg!(windows)).open(&source);
            let cannot = || format!("{} was replaced, and cannot be redated", shown(&source));
            file.and_then(|file| file.set_modified(SystemTime::now())).with_context(cannot)?;
            found = true;
        }
    }
    Ok(found)
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(rust_files(&entry.path()));
        } else if entry.path().extension().is_some_and(|extension| extension == "rs") {
            files.push(entry.path());
        }
    }
    files
}

/// After a build with no error, cargo lists what went into a binary, as a rule for `make`. That has
/// the files that lie elsewhere too.
fn listed_sources(binary: &Path) -> Vec<PathBuf> {
    let rule = fs::read_to_string(binary.with_extension("d")).unwrap_or_default();
    let rule = rule.trim_end().replace("\\ ", "\0");
    rule.split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect()
}

fn date(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// When the file came to be at this path: by itself, through a link, or in a folder that was moved.
fn arrival(file: &Path) -> Option<SystemTime> {
    let was_moved = |path: &&Path| path.is_symlink() || last_change(path) > date(path);
    let inside_crate = |folder: &&Path| !folder.join("Cargo.lock").exists();
    let places = file.ancestors().take_while(inside_crate).filter(was_moved);
    places.chain(fs::canonicalize(file).as_deref()).filter_map(last_change).max()
}

#[cfg(unix)]
fn last_change(path: &Path) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;

    let found = path.symlink_metadata().ok()?;
    let since = std::time::Duration::new(found.ctime().try_into().ok()?, found.ctime_nsec() as u32);
    Some(SystemTime::UNIX_EPOCH + since)
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn last_change(path: &Path) -> Option<SystemTime> {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Storage::FileSystem::{
        FILE_BASIC_INFO, FileBasicInfo, GetFileInformationByHandleEx,
    };

    let (file, mut info) = (File::open(path).ok()?, FILE_BASIC_INFO::default());
    let size = size_of_val(&info) as u32;
    let handle = file.as_raw_handle();
    // SAFETY: the handle is open, and `info` is of the class and size given.
    unsafe { GetFileInformationByHandleEx(handle, FileBasicInfo, (&raw mut info).cast(), size) };
    // Both count in steps of 100 ns.
    let later = u64::try_from(info.ChangeTime - info.LastWriteTime).ok()?;
    Some(date(path)? + std::time::Duration::from_nanos(later.saturating_mul(100)))
}
