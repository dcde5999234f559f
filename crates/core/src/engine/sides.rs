//! Looks at the four neighbours of 64 cells at once.

use crate::bits::exact_window;

/// For each cell of a word, whether its neighbour on each side is open.
#[derive(Clone, Copy)]
pub(super) struct Sides([u64; 4]);

impl Sides {
    /// Of the cells from `index` on, wherever that is.
    #[inline]
    pub(super) fn at(open: &[u64], stride: usize, index: usize) -> Self {
        let offsets = [stride.wrapping_neg(), stride, usize::MAX, 1];
        Self(offsets.map(|offset| exact_window(open, index.wrapping_add(offset))))
    }

    #[inline(always)]
    pub(super) fn two_or_more(self) -> u64 {
        let [up, down, left, right] = self.0;
        up & down | left & right | (up | down) & (left | right)
    }

    #[inline(always)]
    pub(super) fn three_or_more(self) -> u64 {
        let [up, down, left, right] = self.0;
        up & down & (left | right) | left & right & (up | down)
    }
}

/// Calls `visit` with each word of `open`, its sides, and the same word of `out`. Written for the
/// compiler to vectorise.
#[inline(always)]
pub(super) fn sweep(
    open: &[u64],
    stride: usize,
    out: &mut [u64],
    mut visit: impl FnMut(u64, Sides, &mut u64),
) {
    let (margin, shift) = (stride / 64 + 1, stride % 64);
    let inner = open.len().saturating_sub(2 * margin);
    for at in (0..margin.min(open.len())).chain(margin + inner..open.len()) {
        visit(open[at], Sides::at(open, stride, 64 * at), &mut out[at]);
    }
    if inner == 0 {
        return;
    }
    let from = |first: usize| &open[first..][..inner];
    let (far_up, up, down, far_down) = (from(0), from(1), from(2 * margin - 1), from(2 * margin));
    let (previous, own, next) = (from(margin - 1), from(margin), from(margin + 1));
    let out = &mut out[margin..][..inner];
    for at in 0..inner {
        let sides = [
            up[at] << shift | far_up[at] >> 1 >> (63 - shift),
            down[at] >> shift | far_down[at] << 1 << (63 - shift),
            own[at] << 1 | previous[at] >> 63,
            own[at] >> 1 | next[at] << 63,
        ];
        visit(own[at], Sides(sides), &mut out[at]);
    }
}
