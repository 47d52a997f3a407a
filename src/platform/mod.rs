//! Input, saving and sound: the only place that knows desktop from web.
