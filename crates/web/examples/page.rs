//! The engine that a first visit loads. It is built without the feature `stress`.

use gridescape_web as _;
