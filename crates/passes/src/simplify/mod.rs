//! Folding of single statements.
