//! Why the passes after `ssa` add, change or remove something.

base::rules! {}
