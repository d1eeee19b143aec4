//! Parses and checks C, and gives the unfolded typed tree that both the GCC and the LLVM branch read.
//!
//! It knows nothing of GENERIC, GIMPLE or LLVM, and folds nothing. Internal to Gimplet: no stable API.
