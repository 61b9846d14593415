//! A set of keys, one bit each.

pub type KeySet = u64;

pub fn keys_in(mut set: KeySet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let key = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        key
    })
}
