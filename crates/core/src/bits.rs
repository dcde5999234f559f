//! Reading and writing planes of bits. Whatever lies outside a plane reads as clear.

/// An index that has wrapped below zero is outside.
#[inline(always)]
pub(crate) fn bit(plane: &[u64], index: usize) -> bool {
    plane.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 != 0)
}

#[inline(always)]
pub(crate) fn set(plane: &mut [u64], index: usize) {
    plane[index / 64] |= 1 << (index % 64);
}

/// Sets `length` bits from `first` on, and at least one.
pub(crate) fn set_run(plane: &mut [u64], first: usize, length: usize) {
    let last = first + length - 1;
    let (from_first, to_last) = (u64::MAX << (first % 64), u64::MAX >> (63 - last % 64));
    if first / 64 == last / 64 {
        plane[first / 64] |= from_first & to_last;
    } else {
        plane[first / 64] |= from_first;
        plane[first / 64 + 1..last / 64].fill(u64::MAX);
        plane[last / 64] |= to_last;
    }
}

/// The bits that [`window`] gives at least.
pub(crate) const WINDOW: usize = 56;

/// The next [`WINDOW`] bits or more from `index` on, which may have wrapped below zero. It is one
/// unaligned load, and the bits that it lacks are clear.
#[inline(always)]
pub(crate) fn window(plane: &[u64], index: usize) -> u64 {
    let bytes: &[u8] = bytemuck::cast_slice(plane);
    match bytes.get(index / 8..index / 8 + 8).and_then(|bytes| bytes.first_chunk()) {
        Some(&bytes) if cfg!(target_endian = "little") => u64::from_le_bytes(bytes) >> (index % 8),
        _ => window_at_edge(plane, index),
    }
}

#[cold]
fn window_at_edge(plane: &[u64], index: usize) -> u64 {
    exact_window(plane, index)
}

/// Like [`window`], but all 64 bits.
#[inline]
pub(crate) fn exact_window(plane: &[u64], index: usize) -> u64 {
    let first = (index.cast_signed() >> 6).cast_unsigned();
    let word = |at: usize| u128::from(plane.get(at).copied().unwrap_or(0));
    ((word(first) | word(first.wrapping_add(1)) << 64) >> (index % 64)) as u64
}

/// The positions of the set bits of a word, lowest first.
#[inline(always)]
pub(crate) fn ones_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The indices of the set bits of a plane, lowest first.
#[inline]
pub(crate) fn ones(plane: &[u64]) -> impl Iterator<Item = usize> {
    let (mut next, mut word) = (0, 0);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if word == 0 {
                next += clear_words(&plane[next..]);
                word = *plane.get(next)?;
                next += 1;
            }
            let index = (next - 1) * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index)
        },
    )
}

/// How many words at the front of `plane` are zero. Most planes of marks are nearly empty.
#[inline]
fn clear_words(plane: &[u64]) -> usize {
    let is_clear = |chunk: &&[u64; 8]| chunk.iter().fold(0, |any, word| any | word) == 0;
    let skipped = 8 * plane.as_chunks::<8>().0.iter().take_while(is_clear).count();
    skipped + plane[skipped..].iter().take_while(|&&word| word == 0).count()
}
