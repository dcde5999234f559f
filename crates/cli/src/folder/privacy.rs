//! Keeps other users of the computer away from what is not theirs to read.
//!
//! On Windows each user has a temporary folder of their own, and a new file takes its rights from
//! its folder.

use std::io;
use std::path::{Path, PathBuf};

/// Creates a folder that only this user can open, unless it is there.
pub(super) fn create_private(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Gives `new` the rights of the file that it replaces. If there is none, nobody may read it who
/// cannot read all of the `earlier` files: a suite with a new seed has tests with new names.
#[cfg(unix)]
pub(super) fn inherit_rights(new: &Path, replaced: &Path, earlier: &[PathBuf]) -> io::Result<()> {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    const OWNER: u32 = 0o700;
    const GROUP: u32 = 0o070;
    const ALL: u32 = 0o777;

    let own = fs::metadata(new)?;
    let (mut mode, models) = match fs::metadata(replaced) {
        Ok(replaced) => (ALL, vec![replaced]),
        Err(_) => (own.mode(), earlier.iter().filter_map(|it| fs::metadata(it).ok()).collect()),
    };
    let kept = if replaced.exists() { 0 } else { OWNER };
    for model in &models {
        mode &= model.mode() | kept;
    }
    // The rights of one group must not pass to another.
    if let Some(first) = models.first() {
        let is_one_group = models.iter().all(|model| model.gid() == first.gid());
        if !is_one_group || first.gid() != own.gid() && chown(new, None, Some(first.gid())).is_err()
        {
            mode &= !GROUP;
        }
    }
    // A disk with no rights, such as a memory stick, refuses any change.
    if mode & ALL == own.mode() & ALL {
        return Ok(());
    }
    fs::set_permissions(new, fs::Permissions::from_mode(mode & ALL))
}

#[cfg(not(unix))]
pub(super) fn inherit_rights(_: &Path, _: &Path, _: &[PathBuf]) -> io::Result<()> {
    Ok(())
}
