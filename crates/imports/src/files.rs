//! Where the texts come from.

use crate::problem::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Among the [`Files`].
    pub position: u32,
    pub path: String,
    /// In bytes.
    pub size: u64,
}

/// The dumps and logs of an import, and perhaps their sources.
pub trait Files {
    fn list(&self) -> Vec<File>;

    /// `None` if the file has gone, or has changed since it was listed.
    fn read(&self, position: u32) -> Option<String>;
}

/// One text, which has no name.
pub(crate) struct Pasted<'a>(pub &'a str);

impl Files for Pasted<'_> {
    fn list(&self) -> Vec<File> {
        vec![File { position: 0, path: String::new(), size: self.0.len() as u64 }]
    }

    fn read(&self, _: u32) -> Option<String> {
        Some(self.0.to_owned())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(pub &'a dyn Files);

impl Reader<'_> {
    /// A file with more than `limit` bytes is not read at all. Lines end in `\n`.
    pub fn text(self, file: &File, limit: usize) -> Result<String, Problem> {
        if file.size > limit as u64 {
            return Err(Problem::TooLarge { file: file.path.clone(), limit });
        }
        let text = self.0.read(file.position).ok_or_else(|| Problem::Unreadable(file.path.clone()))?;
        Ok(proto::tidied(&text))
    }
}
