//! Why jump threading changes something.

base::rules! {
    JUMP_THREADED = "jump_threaded";
}
