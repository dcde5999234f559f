//! Seeded test grids.
