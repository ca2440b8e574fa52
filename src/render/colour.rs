//! The colour in which each tone is drawn.

use crate::scene::Tone;

impl Tone {
    /// A killer uses only greys, and the lines of further rules are pale enough for a digit to stand
    /// on. A step's colours are from Okabe and Ito's palette for
    /// colour-blind readers, and differ in lightness too.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Tone::Paper => [255; 3],
            Tone::Ink => [0; 3],
            Tone::Rule => [125; 3],
            Tone::Window => [222; 3],
            Tone::Diagonal => [175; 3],
            Tone::Cage => [25; 3],
            Tone::Entry => [55; 3],
            Tone::Faint => [75; 3],
            Tone::House => [252, 248, 208],
            Tone::Premise => [178, 220, 245],
            Tone::Conclusion => [243, 190, 90],
            Tone::Placed => [0, 70, 125],
            Tone::Removed => [170, 45, 0],
            Tone::Grey => [200; 3],
            Tone::Slate => [135; 3],
            Tone::Green => [130, 220, 130],
            Tone::Purple => [222, 165, 240],
            Tone::Blue => [135, 200, 250],
            Tone::Orange => [255, 195, 135],
            Tone::Teal => [115, 210, 195],
            Tone::Pink => [250, 180, 205],
        }
    }
}
