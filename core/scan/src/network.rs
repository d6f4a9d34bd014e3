//! Runs the small convolutional networks that `training/train.py` writes.

use imgref::ImgRef;

/// What a stroke of the darkest ink in a picture is scaled to.
pub const FULL_INK: f32 = 200.0;

/// This many outputs are summed at once, which lets the compiler use vector instructions.
const LANES: usize = 16;
/// Each output's weights follow its scale and its bias, which are two floats.
const SCALE_AND_BIAS_BYTES: usize = 8;

/// Convolutions, with a rectifier (`ReLU`) after all but the last.
pub struct Network(Vec<Convolution>);

/// Each pair is rows, then columns.
struct Convolution {
    kernel: [usize; 2],
    stride: [usize; 2],
    padding: [usize; 2],
    biases: Vec<f32>,
    /// For each group of [`LANES`] outputs, the weights by kernel row, kernel column and input channel.
    weights: Vec<Vec<[f32; LANES]>>,
}

struct FeatureMap {
    rows: usize,
    columns: usize,
    channels: usize,
    /// By row, column and channel.
    values: Vec<f32>,
}

impl Network {
    pub fn unpack(mut bytes: &[u8]) -> Self {
        let mut layers = Vec::new();
        let mut channels = 1;
        while let Some((layer, rest)) = Convolution::unpack(bytes, channels) {
            channels = layer.biases.len();
            layers.push(layer);
            bytes = rest;
        }
        Self(layers)
    }

    /// The last layer's outputs, by row, column and channel.
    pub fn run(&self, ink: ImgRef<'_, u8>) -> Vec<f32> {
        let values = ink.pixels().map(|ink| f32::from(ink) / FULL_INK).collect();
        let mut features = FeatureMap { rows: ink.height(), columns: ink.width(), channels: 1, values };
        for layer in &self.0 {
            features = layer.apply(&features);
        }
        features.values
    }
}

impl Convolution {
    /// Reads one layer, and gives the bytes after it.
    ///
    /// A layer starts with seven bytes: its outputs, kernel, stride and padding. Then each output has a scale and a
    /// bias, as little-endian floats, and its weights as signed bytes.
    fn unpack(bytes: &[u8], input_channels: usize) -> Option<(Self, &[u8])> {
        let (header, rest) = bytes.split_first_chunk::<7>()?;
        let header = header.map(usize::from);
        let outputs = header[0];
        let [kernel, stride, padding] = [1, 3, 5].map(|at| [header[at], header[at + 1]]);

        let weights_per_output = kernel[0] * kernel[1] * input_channels;
        let bytes_per_output = SCALE_AND_BIAS_BYTES + weights_per_output;
        let (body, rest) = rest.split_at(bytes_per_output * outputs);
        let mut biases = Vec::new();
        let mut weights = vec![vec![[0.0; LANES]; weights_per_output]; outputs.div_ceil(LANES)];
        for (output, bytes) in body.chunks(bytes_per_output).enumerate() {
            let (floats, quantised) = bytes.split_at(SCALE_AND_BIAS_BYTES);
            let [scale, bias] = [0, 1].map(|index| f32::from_le_bytes(floats.as_chunks().0[index]));
            biases.push(bias);
            for (lanes, &weight) in weights[output / LANES].iter_mut().zip(quantised) {
                lanes[output % LANES] = f32::from(weight as i8) * scale;
            }
        }
        Some((Self { kernel, stride, padding, biases, weights }, rest))
    }

    fn apply(&self, input: &FeatureMap) -> FeatureMap {
        let Self { kernel, stride, padding, .. } = *self;
        let padded = input.padded(padding);
        let rows = (padded.rows - kernel[0]) / stride[0] + 1;
        let columns = (padded.columns - kernel[1]) / stride[1] + 1;
        let row_length = padded.columns * padded.channels;
        let kernel_row_length = kernel[1] * padded.channels;

        let mut values = Vec::with_capacity(rows * columns * self.biases.len());
        // Each input under the kernel that is above zero, with the index of its weights.
        let mut window = vec![(0, 0.0); kernel[0] * kernel_row_length];
        for place in 0..rows * columns {
            let start = place / columns * stride[0] * row_length + place % columns * stride[1] * padded.channels;
            // This is the rectifier. Most inputs are not above zero, and are overwritten with no branch to mispredict.
            let mut kept = 0;
            for row in 0..kernel[0] {
                for (at, &value) in padded.values[start + row * row_length..][..kernel_row_length].iter().enumerate() {
                    window[kept] = (row * kernel_row_length + at, value);
                    kept += usize::from(value > 0.0);
                }
            }
            for (weights, biases) in self.weights.iter().zip(self.biases.chunks(LANES)) {
                let sums = weighted_sums(&window[..kept], weights);
                values.extend(sums.iter().zip(biases).map(|(sum, bias)| sum + bias));
            }
        }
        FeatureMap { rows, columns, channels: self.biases.len(), values }
    }
}

impl FeatureMap {
    /// Adds this many rows and columns of zeros on each side.
    fn padded(&self, [above, beside]: [usize; 2]) -> Self {
        let rows = self.rows + 2 * above;
        let columns = self.columns + 2 * beside;
        let mut values = vec![0.0; rows * columns * self.channels];
        for (index, row) in self.values.chunks(self.columns * self.channels).enumerate() {
            let start = ((index + above) * columns + beside) * self.channels;
            values[start..][..row.len()].copy_from_slice(row);
        }
        Self { rows, columns, channels: self.channels, values }
    }
}

fn weighted_sums(inputs: &[(usize, f32)], weights: &[[f32; LANES]]) -> [f32; LANES] {
    let mut sums = [0.0; LANES];
    for &(index, value) in inputs {
        for (sum, weight) in sums.iter_mut().zip(&weights[index]) {
            *sum += weight * value;
        }
    }
    sums
}
