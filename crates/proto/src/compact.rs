//! A value that crosses to or from a worker as one byte array. Building JavaScript objects takes more time and code.

use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

pub(crate) fn serialize<T: Serialize, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_bytes(&postcard::to_allocvec(value).map_err(S::Error::custom)?)
}

pub(crate) fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(input: D) -> Result<T, D::Error> {
    postcard::from_bytes(&ByteBuf::deserialize(input)?).map_err(D::Error::custom)
}
