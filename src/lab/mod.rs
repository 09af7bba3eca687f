//! Measuring, comparing and tuning cameras.
