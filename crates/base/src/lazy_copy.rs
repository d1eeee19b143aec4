//! Copy on write.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

/// A value whose clones share it until one of them changes it. None can tell that from having had its own copy all along.
#[derive(Clone, Debug, Default)]
pub struct LazyCopy<T>(Rc<T>);

impl<T> From<T> for LazyCopy<T> {
    fn from(value: T) -> Self {
        LazyCopy(Rc::new(value))
    }
}

impl<T> Deref for LazyCopy<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Clone> DerefMut for LazyCopy<T> {
    /// `Rc::make_mut` would do, but is too large to be inlined, and every edit of the IR comes here.
    fn deref_mut(&mut self) -> &mut T {
        if Rc::strong_count(&self.0) > 1 {
            self.take_own_copy();
        }
        Rc::get_mut(&mut self.0).expect("nothing else holds it")
    }
}

impl<T: Clone> LazyCopy<T> {
    #[cold]
    fn take_own_copy(&mut self) {
        *self = T::clone(self).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_share_a_value_until_one_changes_it() {
        let mut original = LazyCopy::from(vec![1]);
        let snapshot = original.clone();
        assert_eq!(original.as_ptr(), snapshot.as_ptr());
        original.push(2);
        assert_eq!((&original[..], &snapshot[..]), (&[1, 2][..], &[1][..]));
    }
}
