//! GIF's compression, LZW: write the code of the longest known string of pixels, and learn that string with the pixel
//! that follows it.
//!
//! The `gif` crate does this a pixel at a time, and nearly all pixels of a frame are unchanged. This leaps over those,
//! which halves the time that a GIF takes.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::palette::UNCHANGED;

type Code = u16;

/// The format's codes have 12 bits at most.
const MAX_CODES: Code = 1 << 12;
/// The format gives a pixel 2 bits at least.
const MIN_PIXEL_BITS: u32 = 2;

pub(super) struct Compressor {
    /// Below this, a code is one pixel. It tells the reader to forget all longer strings, and the next code ends the data.
    clear: Code,
    /// The code of each string that has been learned, by the code of all but its last pixel, and that pixel.
    longer: FxHashMap<(Code, u8), Code>,
    /// The codes of one unchanged pixel, of two, of three and so on.
    gaps: Vec<Code>,
    /// The string that has been read and not yet written.
    pending: Option<Code>,
    /// Its length, if all of it is unchanged.
    pending_gap: Option<usize>,
    output: Bits,
}

impl Compressor {
    pub fn new(palette_len: usize) -> Self {
        let pixel_bits = palette_len.next_power_of_two().ilog2().max(MIN_PIXEL_BITS);
        let mut compressor = Self {
            clear: 1 << pixel_bits,
            // Most lookups find nothing, and a table that is mostly empty tells that soonest.
            longer: FxHashMap::with_capacity_and_hasher(2 * usize::from(MAX_CODES), FxBuildHasher),
            gaps: vec![UNCHANGED.into()],
            pending: None,
            pending_gap: None,
            output: Bits { bytes: vec![pixel_bits as u8], waiting: 0, waiting_count: 0 },
        };
        compressor.write(compressor.clear);
        compressor
    }

    /// Adds `count` pixels that are alike.
    pub fn repeat(&mut self, pixel: u8, mut count: usize) {
        while count > 0 {
            if pixel == UNCHANGED
                && let Some(gap) = self.pending_gap
                && gap < self.gaps.len()
            {
                let longest = self.gaps.len().min(gap + count);
                self.pending = Some(self.gaps[longest - 1]);
                self.pending_gap = Some(longest);
                count -= longest - gap;
            } else {
                self.push(pixel);
                count -= 1;
            }
        }
    }

    /// The size of a pixel in bits, and then the codes.
    pub fn finish(mut self) -> Vec<u8> {
        if let Some(pending) = self.pending {
            self.write(pending);
        }
        // The reader learns a string from the last code too, and may then expect a wider one.
        self.output.push(self.clear + 1, bits_for(self.next_code().min(MAX_CODES - 1)));
        self.output.finish()
    }

    fn push(&mut self, pixel: u8) {
        if let Some(pending) = self.pending {
            if let Some(&known) = self.longer.get(&(pending, pixel)) {
                self.pending = Some(known);
                // `repeat` has leapt over every known gap, so this is none.
                self.pending_gap = None;
                return;
            }
            self.write(pending);
            self.learn(pending, pixel);
        }
        self.pending = Some(pixel.into());
        self.pending_gap = (pixel == UNCHANGED).then_some(1);
    }

    /// Gives the next code to the pending string with one more pixel, or starts afresh if no code is left.
    fn learn(&mut self, pending: Code, pixel: u8) {
        let code = self.next_code();
        if code == MAX_CODES {
            self.write(self.clear);
            self.longer.clear();
            self.gaps.truncate(1);
            return;
        }
        self.longer.insert((pending, pixel), code);
        if pixel == UNCHANGED && self.pending_gap.is_some() {
            self.gaps.push(code);
        }
    }

    fn next_code(&self) -> Code {
        self.clear + 2 + self.longer.len() as Code
    }

    /// Every code is as wide as the highest that is known.
    fn write(&mut self, code: Code) {
        self.output.push(code, bits_for(self.next_code() - 1));
    }
}

fn bits_for(code: Code) -> u32 {
    code.ilog2() + 1
}

/// Codes packed into bytes, the lowest bit first.
struct Bits {
    bytes: Vec<u8>,
    /// The bits that do not fill a byte yet.
    waiting: u32,
    waiting_count: u32,
}

impl Bits {
    fn push(&mut self, code: Code, width: u32) {
        self.waiting |= u32::from(code) << self.waiting_count;
        self.waiting_count += width;
        while self.waiting_count >= u8::BITS {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= u8::BITS;
            self.waiting_count -= u8::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        if self.waiting_count > 0 {
            self.bytes.push(self.waiting as u8);
        }
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use gif::{DecodeOptions, Encoder, Frame};
    use itertools::iproduct;

    use super::{Compressor, UNCHANGED};

    const LAST_PLACES: [u8; 4] = [1, 3, 20, u8::MAX];
    const WIDTH: usize = 100;

    /// Random runs and gaps that fill whole rows, and what they are compressed to.
    fn sample(run_count: u64, last_place: u8) -> (Vec<u8>, Vec<u8>) {
        let mut rng = Rng::with_seed(run_count);
        let mut runs = vec![(last_place, 1)];
        for _ in 0..run_count {
            let is_gap = rng.u8(..4) == 0;
            runs.push(if is_gap { (UNCHANGED, rng.usize(..200)) } else { (rng.u8(..=last_place), rng.usize(..4)) });
        }
        let len: usize = runs.iter().map(|(_, count)| count).sum();
        runs.push((UNCHANGED, len.next_multiple_of(WIDTH) - len));

        let mut compressor = Compressor::new(usize::from(last_place) + 1);
        let mut pixels = Vec::new();
        for (pixel, count) in runs {
            compressor.repeat(pixel, count);
            pixels.extend(std::iter::repeat_n(pixel, count));
        }
        (pixels, compressor.finish())
    }

    /// A reader forgives an end code of the wrong width. Among so many lengths, some end just as the codes widen.
    #[test]
    fn short_data_has_the_bytes_that_the_gif_crate_gives() {
        for (run_count, last_place) in iproduct!(0..100, LAST_PLACES) {
            let (pixels, compressed) = sample(run_count, last_place);
            let mut frame = Frame { buffer: pixels.into(), ..Frame::default() };
            frame.make_lzw_pre_encoded();
            assert_eq!(compressed, *frame.buffer, "{run_count} runs of places up to {last_place}");
        }
    }

    #[test]
    fn data_that_uses_up_the_codes_many_times_is_read_back() {
        for last_place in LAST_PLACES {
            let (pixels, compressed) = sample(50_000, last_place);
            let width = WIDTH as u16;
            let height = (pixels.len() / WIDTH) as u16;
            let mut encoder = Encoder::new(Vec::new(), width, height, &[0; 3 * 256]).unwrap();
            let frame = Frame { width, height, buffer: compressed.into(), ..Frame::default() };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            let read = DecodeOptions::new().read_info(file.as_slice()).unwrap().into_iter().next().unwrap().unwrap();
            assert!(*read.buffer == pixels, "places up to {last_place}");
        }
    }
}
