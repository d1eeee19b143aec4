//! Takes a variable out of memory once no statement takes its address any more.

use crate::body::Body;

pub(crate) fn run(body: &mut Body) {
    passes::update_addresses_taken(body.trees, body.function);
}
