//! The engine that tests programs.

use gridescape_web as _;
