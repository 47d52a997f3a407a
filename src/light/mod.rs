//! Lights, shadows and the light map.
