//! The save as a file in a folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use crate::platform::Shelf;
use crate::platform::store::MAX_SAVE_BYTES;

/// A window that holds the lock for longer has hung, and must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOOK_INTERVAL: Duration = Duration::from_secs(1);

pub struct SaveFile {
    path: PathBuf,
    lock: Option<File>,
    looked: Instant,
    modified: Option<SystemTime>,
}

/// The save in `NIGHTGLINT_DATA`, or else in the system's data folder.
pub fn shelf() -> SaveFile {
    let chosen = std::env::var_os("NIGHTGLINT_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    SaveFile::in_folder(chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("nightglint")))
}

impl SaveFile {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { path: folder.join("save.toml"), lock: None, looked: Instant::now(), modified: None }
    }
}

impl Shelf for SaveFile {
    fn lock(&mut self) -> io::Result<()> {
        fs::create_dir_all(self.path.with_file_name(""))?;
        let file = File::create(self.path.with_extension("lock"))?;
        let began = Instant::now();
        while let Err(error) = file.try_lock() {
            if !matches!(error, TryLockError::WouldBlock) || began.elapsed() > LOCK_PATIENCE {
                return Err(error.into());
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        self.lock = Some(file);
        Ok(())
    }

    fn unlock(&mut self) {
        self.lock = None;
    }

    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        let mut bytes = Vec::new();
        file.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        // The lock makes one name enough for the draft, so kills leave no litter to pile up.
        let draft_path = self.path.with_extension("draft");
        let mut draft = File::create(&draft_path)?;
        draft.write_all(text.as_bytes())?;
        draft.sync_all()?;
        fs::rename(draft_path, &self.path)
    }

    fn set_aside(&mut self) -> io::Result<()> {
        let mut names = (1..).map(|number: u32| self.path.with_file_name(format!("save-set-aside-{number}.toml")));
        fs::rename(&self.path, names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?)
    }

    fn may_have_changed(&mut self) -> bool {
        if self.looked.elapsed() < LOOK_INTERVAL {
            return false;
        }
        self.looked = Instant::now();
        let modified = fs::metadata(&self.path).and_then(|metadata| metadata.modified()).ok();
        std::mem::replace(&mut self.modified, modified) != modified
    }
}
