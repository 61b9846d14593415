//! Enums whose values have a public name, spelt the same in Rust, JavaScript and on the command line.

use crate::{Error, ErrorCode};

macro_rules! named_enum {
    ($(#[$doc:meta])* pub enum $type:ident($noun:literal) { $($(#[$about:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type { $($(#[$about])* $variant,)+ }

        impl $type {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($name),+];

            /// The value's name, which `str::parse` reads back.
            #[allow(dead_code, reason = "a private enum may only ever be parsed")]
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::names::choose($noun, name, Self::NAMES).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use named_enum;

/// The index of `name` among `names`, or an error that lists them.
pub(crate) fn choose(noun: &str, name: &str, names: &[&str]) -> Result<usize, Error> {
    names.iter().position(|known| *known == name).ok_or_else(|| {
        let choices = names.iter().skip(1).fold(names[0].to_owned(), |list, name| list + ", " + name);
        Error::new(ErrorCode::BadOption, format!("Unknown {noun} \"{name}\". Choose from: {choices}."))
    })
}
