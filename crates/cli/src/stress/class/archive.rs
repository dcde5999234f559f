//! Reads the sources in a zip into memory. No name in it ever becomes a path on the disk.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use encoding_rs::{EUC_KR, GBK};
use zip::ZipArchive;

use super::files::{Content, Defect, is_clutter};
use crate::args::read_bounded;
use crate::stress::source_file::LARGEST;

/// These count for a zip together with the zips in it.
const MOST_FILES: usize = 20_000;
const MOST_MEGABYTES: u64 = 256;
/// A site for homework hands the coach one zip of the students' zips.
const MOST_LEVELS: usize = 3;
const TOO_LARGE: Defect = Defect::ZipTooLarge { files: MOST_FILES, megabytes: MOST_MEGABYTES };

type Found = Vec<(PathBuf, Content)>;

/// What may still be unpacked. The sizes that a zip states are not believed.
struct Allowance {
    files: usize,
    bytes: u64,
}

pub(crate) fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// The zip at `path`, and then what is in it.
pub(super) fn read(path: &Path) -> Found {
    let mut allowance = Allowance { files: MOST_FILES, bytes: MOST_MEGABYTES << 20 };
    let found = File::open(path)
        .map_err(|_| Defect::Unreadable)
        .and_then(|file| entries(BufReader::new(file), path, 1, &mut allowance));
    found.unwrap_or_else(|defect| vec![(path.to_owned(), Content::Unusable(defect))])
}

fn entries(
    zip: impl Read + Seek,
    path: &Path,
    level: usize,
    allowance: &mut Allowance,
) -> Result<Found, Defect> {
    let mut zip = ZipArchive::new(zip).map_err(|_| Defect::BadZip)?;
    allowance.files = allowance.files.checked_sub(zip.len()).ok_or(TOO_LARGE)?;
    let mut found = vec![(path.to_owned(), Content::Folder)];
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|_| Defect::BadZip)?;
        let parts = parts_of(entry.name_raw());
        let (is_file, is_locked) = (entry.is_file(), entry.encrypted());
        drop(entry);
        let Some(name) = parts.last().filter(|_| !parts.iter().any(|it| is_clutter(it))) else {
            continue;
        };
        let inner = parts.iter().fold(path.to_owned(), |path, part| path.join(part));
        if !is_file {
            found.push((inner, Content::Folder));
            continue;
        }
        if is_locked {
            return Err(Defect::LockedZip);
        }
        let mut unpack = |most: u64| {
            let most = most.min(allowance.bytes);
            let bytes =
                zip.by_index(index).map_err(Into::into).and_then(|it| read_bounded(it, most));
            // A damaged file may have given this much before its check failed.
            let stated = zip.by_index_raw(index).map_or(most, |it| it.size().min(most));
            allowance.bytes -= match &bytes {
                Ok(Some(bytes)) => bytes.len() as u64,
                Ok(None) => most,
                Err(_) => stated,
            };
            bytes
        };
        if is_zip(name) {
            let within = match unpack(u64::MAX) {
                _ if level == MOST_LEVELS => Err(Defect::ZipTooDeep { levels: MOST_LEVELS }),
                Ok(Some(bytes)) => entries(Cursor::new(bytes), &inner, level + 1, allowance),
                Ok(None) => Err(TOO_LARGE),
                Err(_) => Err(Defect::BadZip),
            };
            found.extend(within.unwrap_or_else(|defect| vec![(inner, Content::Unusable(defect))]));
        } else {
            found.push((inner, Content::of_file(name, || unpack(LARGEST))));
        }
        if allowance.bytes == 0 {
            return Err(TOO_LARGE);
        }
    }
    found.sort_by(|first, second| first.0.cmp(&second.0));
    Ok(found)
}

/// Without the parts that could lead elsewhere, such as `..` and `C:`.
fn parts_of(raw: &[u8]) -> Vec<String> {
    let name = decoded(raw);
    let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    let is_refused = |letter: char| letter.is_control() || "<>:\"|?*".contains(letter);
    parts.map(|part| part.replace(is_refused, "_")).collect()
}

/// Windows writes the names in the system's old encoding, and does not say which.
fn decoded(raw: &[u8]) -> String {
    if let Ok(name) = std::str::from_utf8(raw) {
        return name.to_owned();
    }
    let is_korean =
        |name: &str| name.chars().all(|it| it.is_ascii() || ('가'..='힣').contains(&it));
    let korean = EUC_KR.decode_without_bom_handling(raw).0;
    if is_korean(&korean) { korean } else { GBK.decode_without_bom_handling(raw).0 }.into_owned()
}
