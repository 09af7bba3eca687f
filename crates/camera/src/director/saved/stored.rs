//! Copying between a stored format's types and the live ones.

use std::collections::BTreeMap;

use crate::{Easing, Gravity, Rect, Value};

pub(crate) trait Load<Live> {
    fn load(&self) -> Live;
}

pub(crate) trait Save<Live> {
    fn save(live: &Live) -> Self;
}

/// Declares stored structs, each with the live struct that it stands for. A field is written
/// `name: Type`, or `name = live_name: Type`.
///
/// With `both:` it can be saved and loaded, and a live field that it lacks is a compile error, so
/// that nothing is left out of a save. With `old:` it can only be loaded, and live fields that came
/// after its version get their defaults.
macro_rules! stored {
    ($mode:ident: $(struct $name:ident for $live:ty { $($field:ident $(= $to:ident)?: $type:ty),+ $(,)? })+) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name { $(pub $field: $type),+ }

        stored!(@pair $mode $name $live [] $([$field $($to)? $field])+);
    )+};
    (@pair $mode:ident $name:ident $live:ty [$($done:tt)*] [$field:ident $to:ident $($same:ident)?] $($rest:tt)*) => {
        stored!(@pair $mode $name $live [$($done)* ($field $to)] $($rest)*);
    };
    (@pair both $name:ident $live:ty [$(($field:ident $to:ident))+]) => {
        impl $crate::director::saved::stored::Load<$live> for $name {
            fn load(&self) -> $live {
                type Live = $live;
                Live { $($to: $crate::director::saved::stored::Load::load(&self.$field)),+ }
            }
        }

        impl $crate::director::saved::stored::Save<$live> for $name {
            fn save(live: &$live) -> Self {
                Self { $($field: $crate::director::saved::stored::Save::save(&live.$to)),+ }
            }
        }
    };
    (@pair old $name:ident $live:ty [$(($field:ident $to:ident))+]) => {
        impl $crate::director::saved::stored::Load<$live> for $name {
            fn load(&self) -> $live {
                let mut live = <$live>::default();
                $(live.$to = $crate::director::saved::stored::Load::load(&self.$field);)+
                live
            }
        }
    };
}

pub(crate) use stored;

/// The same for enums, whose variants are `Plain`, `Wrapping(name: Type)` or `With { name: Type }`.
macro_rules! stored_enums {
    ($(enum $name:ident for $live:ty {
        $($variant:ident $(($one:ident: $one_type:ty))? $({ $($field:ident: $type:ty),+ })?),+ $(,)?
    })+) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $name { $($variant $(($one_type))? $({ $($field: $type),+ })?),+ }

        impl $crate::director::saved::stored::Load<$live> for $name {
            fn load(&self) -> $live {
                type Live = $live;
                match self {$(
                    Self::$variant $(($one))? $({ $($field),+ })? => Live::$variant
                        $(($crate::director::saved::stored::Load::load($one)))?
                        $({ $($field: $crate::director::saved::stored::Load::load($field)),+ })?
                ),+}
            }
        }

        impl $crate::director::saved::stored::Save<$live> for $name {
            fn save(live: &$live) -> Self {
                type Live = $live;
                match live {$(
                    Live::$variant $(($one))? $({ $($field),+ })? => Self::$variant
                        $(($crate::director::saved::stored::Save::save($one)))?
                        $({ $($field: $crate::director::saved::stored::Save::save($field)),+ })?
                ),+}
            }
        }
    )+};
}

pub(crate) use stored_enums;

macro_rules! stored_as_they_are {
    ($($type:ty),+) => {$(
        impl Load<$type> for $type {
            fn load(&self) -> Self {
                self.clone()
            }
        }

        impl Save<$type> for $type {
            fn save(live: &Self) -> Self {
                live.clone()
            }
        }
    )+};
}

// The serde form of the public ones is promised to stay, like the rest of the API.
stored_as_they_are!(bool, u8, u32, f32, f64, String, Easing, Gravity, Rect, Value);
stored_as_they_are!(crate::ViewKind);

macro_rules! stored_as_arrays {
    ($($vector:ty: $length:literal),+) => {$(
        impl Load<$vector> for [f64; $length] {
            fn load(&self) -> $vector {
                (*self).into()
            }
        }

        impl Save<$vector> for [f64; $length] {
            fn save(live: &$vector) -> Self {
                (*live).into()
            }
        }
    )+};
}

stored_as_arrays!(glam::DVec2: 2, glam::DVec3: 3);

/// An index or a count.
impl Load<usize> for u32 {
    fn load(&self) -> usize {
        *self as usize
    }
}

impl Save<usize> for u32 {
    fn save(live: &usize) -> Self {
        Self::try_from(*live).unwrap_or(Self::MAX)
    }
}

/// Only in version 1, since JavaScript cannot read 64-bit integers back.
impl Load<usize> for u64 {
    fn load(&self) -> usize {
        usize::try_from(*self).unwrap_or(usize::MAX)
    }
}

impl Load<u64> for u64 {
    fn load(&self) -> u64 {
        *self
    }
}

impl<L, S: Load<L>> Load<Option<L>> for Option<S> {
    fn load(&self) -> Option<L> {
        self.as_ref().map(S::load)
    }
}

impl<L, S: Save<L>> Save<Option<L>> for Option<S> {
    fn save(live: &Option<L>) -> Self {
        live.as_ref().map(S::save)
    }
}

impl<L, S: Load<L>> Load<Vec<L>> for Vec<S> {
    fn load(&self) -> Vec<L> {
        self.iter().map(S::load).collect()
    }
}

impl<L, S: Save<L>> Save<Vec<L>> for Vec<S> {
    fn save(live: &Vec<L>) -> Self {
        live.iter().map(S::save).collect()
    }
}

impl<L, S: Load<L>, const N: usize> Load<[L; N]> for [S; N] {
    fn load(&self) -> [L; N] {
        self.each_ref().map(S::load)
    }
}

impl<L, S: Save<L>, const N: usize> Save<[L; N]> for [S; N] {
    fn save(live: &[L; N]) -> Self {
        live.each_ref().map(S::save)
    }
}

impl<K, L, R: Load<K>, S: Load<L>> Load<(K, L)> for (R, S) {
    fn load(&self) -> (K, L) {
        (self.0.load(), self.1.load())
    }
}

impl<K, L, R: Save<K>, S: Save<L>> Save<(K, L)> for (R, S) {
    fn save(live: &(K, L)) -> Self {
        (R::save(&live.0), S::save(&live.1))
    }
}

impl<K: Ord, L, R: Load<K>, S: Load<L>> Load<BTreeMap<K, L>> for BTreeMap<R, S> {
    fn load(&self) -> BTreeMap<K, L> {
        self.iter().map(|(key, value)| (key.load(), value.load())).collect()
    }
}

impl<K, L, R: Save<K> + Ord, S: Save<L>> Save<BTreeMap<K, L>> for BTreeMap<R, S> {
    fn save(live: &BTreeMap<K, L>) -> Self {
        live.iter().map(|(key, value)| (R::save(key), S::save(value))).collect()
    }
}
