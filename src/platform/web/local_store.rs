//! The store of a page: the browser's local storage.

use std::io;

use super::host;
use crate::files::stored::LoadError;
use crate::platform::store::Store;

pub struct LocalStore;

fn put(name: &str, text: Option<&str>) -> io::Result<()> {
    host::write(name, text).map_err(|error| io::Error::other(host::cause_of(error)))
}

impl Store for LocalStore {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, LoadError> {
        Ok(host::read(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        put(name, Some(&String::from_utf8_lossy(bytes)))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut names = (1..=u32::MAX).map(|number| format!("{name}.set-aside-{number}"));
        let unused = names.find(|name| host::read(name).is_none()).unwrap_or_default();
        put(&unused, host::read(name).as_deref())?;
        put(name, None).map(|()| unused)
    }

    fn place(&self, name: &str) -> String {
        format!("localStorage hanoi/{name}")
    }

    /// The page has locked its session before it starts. The rest is read and written in one go.
    fn hold(&mut self, name: &str, wait: bool) -> bool {
        let number = name.rsplit_once('-').and_then(|(_, number)| number.parse().ok());
        wait || number.unwrap_or(1) >= host::session_number()
    }

    fn release(&mut self, _name: &str) {}
}
