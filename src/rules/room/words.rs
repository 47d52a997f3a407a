//! Choices that room files make with a word.

/// Declares an enum with each variant's word beside it.
macro_rules! words {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $id:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant,)*];

            /// Its word in room files.
            pub fn id(self) -> &'static str {
                [$($id,)*][self as usize]
            }
        }
    };
}

pub(super) use words;
