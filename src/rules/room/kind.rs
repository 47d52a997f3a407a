//! The catalogue: every place and every kind of prop.

use super::words::words;
use macroquad::prelude::{Vec2, vec2};

words! {
    /// A place: it picks the wall, the floor and the palette, and changes no rule.
    pub enum Theme {
        Bedroom = "bedroom",
        Hall = "hall",
        Pantry = "pantry",
        Attic = "attic",
        Playroom = "playroom",
        Kitchen = "kitchen",
        Stairwell = "stairwell",
        ClockRoom = "clock-room",
        Bathroom = "bathroom",
        Study = "study",
        Garden = "garden",
        Rooftop = "rooftop",
    }
}

/// States each kind once, with its name in room files and its usual size.
macro_rules! catalogue {
    ($($(#[$doc:meta])* $kind:ident $id:literal $width:literal $height:literal,)*) => {
        words! {
            /// What a prop is. [`Prop::outline`](super::Prop::outline) says which of it stops light.
            pub enum Kind {
                $($(#[$doc])* $kind = $id,)*
            }
        }

        impl Kind {
            /// Its size where a room gives none.
            pub fn usual_size(self) -> Vec2 {
                match self {
                    $(Kind::$kind => vec2($width, $height),)*
                }
            }
        }
    };
}

catalogue! {
    // Decor, flat against the wall or the floor: light passes over it.
    /// The way out, which opens with the last coin. A gate in the garden.
    Door "door" 80.0 170.0,
    /// The night sky, where dawn shows. Round in the attic.
    Window "window" 120.0 100.0,
    /// A small framed painting.
    Picture "picture" 52.0 62.0,
    /// An oval rug or mat.
    Rug "rug" 220.0 54.0,
    /// A sagging string of flags, pinned at its two top corners. Washing, out of doors.
    Bunting "bunting" 220.0 44.0,
    /// A web in the top left corner of its box.
    Cobweb "cobweb" 70.0 70.0,
    /// A rail with pans and ladles hanging from it. Herbs and garlic in the pantry.
    Utensils "utensils" 120.0 56.0,
    /// A round clock face.
    Clock "clock" 64.0 64.0,
    /// A towel over a rail.
    Towel "towel" 54.0 66.0,
    /// A clump of flowers.
    Flowers "flowers" 60.0 36.0,
    /// A flat cushion for a cat to lie on.
    Cushion "cushion" 96.0 22.0,

    // Lamps: they cast no shadow of their own.
    /// A shade on a cord that runs up to the ceiling. Its light sits just under it.
    Pendant "pendant" 48.0 22.0,
    /// A glass lantern with its light in the middle, standing or hooked on the wall.
    Lantern "lantern" 30.0 44.0,
    /// A stubby spotlight that throws a beam from its right end.
    Projector "projector" 46.0 28.0,

    // Solids.
    /// A toy block with a digit on it.
    Block "block" 66.0 66.0,
    /// A wall shelf: a plank, with small brackets under its box.
    Shelf "shelf" 160.0 12.0,
    /// A row of upright books of uneven height.
    Books "books" 128.0 50.0,
    /// A chest of drawers.
    Dresser "dresser" 100.0 96.0,
    /// A tall cupboard with two doors.
    Wardrobe "wardrobe" 84.0 190.0,
    /// A table, desk, bench or stool. Only the top stops light; the legs are thin.
    Table "table" 140.0 76.0,
    /// An armchair seen from the side, with its back on the left.
    Armchair "armchair" 96.0 104.0,
    /// A coat hanging from a peg at the top of its box.
    Coat "coat" 52.0 104.0,
    /// A round leafy plant in a pot.
    Plant "plant" 56.0 84.0,
    /// A cupboard with a wire or glass front. Light enters only by the gaps in its walls; the flashlight never does.
    Cabinet "cabinet" 130.0 100.0,
    /// One fat jar with a lid.
    Jar "jar" 32.0 42.0,
    /// A wooden crate. A cardboard box in the attic.
    Crate "crate" 64.0 58.0,
    /// A tied sack.
    Sack "sack" 60.0 72.0,
    /// A trunk or toy chest with a domed lid.
    Trunk "trunk" 104.0 64.0,
    /// A timber at any angle: a rafter, a post, a piece of wall.
    Timber "timber" 160.0 16.0,
    /// A dressmaker's dummy. Only the torso stops light, not its stand.
    Dummy "dummy" 56.0 140.0,
    /// A striped ball.
    Ball "ball" 44.0 44.0,
    /// A sitting teddy bear.
    Teddy "teddy" 52.0 62.0,
    /// A kitchen unit with a worktop. A washstand with a tap above its box in the bathroom.
    Counter "counter" 140.0 90.0,
    /// A cooker with knobs and an oven door.
    Stove "stove" 80.0 90.0,
    /// A rounded fridge.
    Fridge "fridge" 76.0 160.0,
    /// A flight of steps that climbs to the right, open underneath, with a thin banister above it.
    Stairs "stairs" 240.0 180.0,
    /// A thin rod that hangs from the top of its box, ending in a disc as wide as the box. Only the disc stops light.
    Pendulum "pendulum" 70.0 190.0,
    /// Two broad blades on a hub.
    Fan "fan" 130.0 130.0,
    /// A toy engine facing right, with its cab on the left.
    Train "train" 110.0 62.0,
    /// A tub on feet, with foam above its box.
    Bathtub "bathtub" 190.0 78.0,
    /// A case full of books.
    Bookcase "bookcase" 96.0 190.0,
    /// A globe. Only the sphere stops light, not its stand.
    Globe "globe" 48.0 66.0,
    /// A round crown on a trunk.
    Tree "tree" 110.0 150.0,
    /// A low round bush.
    Bush "bush" 70.0 48.0,
    /// A picket fence.
    Fence "fence" 120.0 52.0,
    /// An open umbrella. Only the canopy stops light, not its pole.
    Umbrella "umbrella" 120.0 110.0,
    /// A brick stack with a cap.
    Chimney "chimney" 64.0 120.0,

    // Optics.
    /// A pane of stained glass, in the prop's colour.
    Pane "pane" 18.0 90.0,
    /// A mirror on a swivel, silvered on both sides.
    Mirror "mirror" 64.0 8.0,
    /// A glass triangle that turns about the middle of its box.
    Prism "prism" 64.0 64.0,
    /// A tank of water with a fish in it.
    FishTank "fish-tank" 110.0 70.0,
}
