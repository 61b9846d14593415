//! Enums whose values have a public name, spelt the same in Rust, JavaScript and on the command line.

/// The caller has `Error` in scope. On wasm, the names also become a TypeScript type.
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
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                Error::unless_among($noun, name, Self::NAMES).map(|index| Self::ALL[index])
            }
        }

        #[cfg(target_arch = "wasm32")]
        const _: () = {
            #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
            const TYPE: &str = concat!("export type ", stringify!($type), " =", $(" | \"", $name, "\"",)+ ";");
        };

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}
pub(crate) use named_enum;
