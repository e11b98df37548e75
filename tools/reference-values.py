"""Writes the independent reference values that the tests compare with.

Run from the project's root, with NumPy, SciPy and scikit-image. The results are committed, so the
build needs no Python.
"""
from pathlib import Path

import numpy as np
import scipy.linalg
import scipy.ndimage
from skimage.feature import local_binary_pattern

random = np.random.default_rng(7)


def save(module, arrays, form):
    folder = Path(module, "src/test/resources/reference")
    folder.mkdir(parents=True, exist_ok=True)
    for name, array in arrays.items():
        np.savetxt(folder / f"{name}.txt", np.atleast_2d(array), fmt=form)


image = random.integers(1, 256, (23, 31), dtype=np.uint8)
save("core", {"image": image} | {
    f"lbp-{points}-{radius}": local_binary_pattern(image, points, radius, "nri_uniform")
    for points, radius in [(8, 1), (8, 2), (8, 4), (8, 6), (8, 8), (4, 1), (12, 3)]}, "%d")
save("core", {"gaussian-2": scipy.ndimage.gaussian_filter(image.astype(float), 2, mode="nearest", truncate=3)}, "%.4f")


def lpq(window):
    x = np.arange(window) - window // 2
    one, wave = np.ones(window), np.exp(-2j * np.pi * x / window)
    spectra = [np.outer(down, across) for down, across in [(one, wave), (wave, one), (wave, wave), (wave, wave.conj())]]
    filters = np.array([part.ravel() for spectrum in spectra for part in (spectrum.real, spectrum.imag)])
    places = np.array([(row, column) for row in x for column in x])
    correlation = 0.9 ** np.linalg.norm(places[:, None] - places[None], axis=-1)
    nudge = np.diag(1 + 1e-6 * np.arange(7, -1, -1))
    axes = scipy.linalg.svd(nudge @ filters @ correlation @ filters.T @ nudge)[2]
    axes *= np.sign(axes[np.arange(8), np.abs(axes).argmax(1)])[:, None]
    windows = np.lib.stride_tricks.sliding_window_view(image.astype(float), (window, window))[..., ::-1, ::-1]
    return (windows.reshape(*windows.shape[:2], -1) @ (axes @ filters).T > 0) @ (1 << np.arange(8))


save("core", {f"lpq-{window}": lpq(window) for window in (5, 9, 13, 17)}, "%d")

a, b = ((m := random.normal(size=(7, 12))) @ m.T / 12 for _ in range(2))
values, vectors = scipy.linalg.eigh(a)
general_values, general_vectors = scipy.linalg.eigh(a, b)
save("training", {
    "a": a, "b": b, "exp-a": scipy.linalg.expm(a),
    "values": values[::-1], "vectors": vectors.T[::-1],
    "general-values": general_values[::-1], "general-vectors": general_vectors.T[::-1]}, "%.15g")

# Six people of four samples each, through the multi-scale paper's equations 1 to 4.
samples = np.repeat(random.normal(size=(6, 9)), 4, 0) + random.normal(size=(24, 9))
means = samples.reshape(6, 4, 9).mean(1)
deviations, spread = samples - np.repeat(means, 4, 0), means - means.mean(0)
within, between = deviations.T @ deviations / 4, spread.T @ spread
exp_within, exp_between = (scipy.linalg.expm(3 * s / np.linalg.norm(s)) for s in (within, between))
growth, directions = scipy.linalg.eig(np.linalg.inv(exp_within) @ exp_between)
eda = directions[:, np.argsort(-growth.real)[:4]].real
wccn = eda @ np.linalg.cholesky(np.linalg.inv(eda.T @ within @ eda))
lda = scipy.linalg.eigh(between, within)[1][:, ::-1][:, :4]


def cosines(projection):
    units = samples @ projection / np.linalg.norm(samples @ projection, axis=1, keepdims=True)
    return (units @ units.T)[:3]


save("training", {"samples": samples, "eda": cosines(eda), "eda-wccn": cosines(wccn), "lda": cosines(lda)}, "%.8g")
