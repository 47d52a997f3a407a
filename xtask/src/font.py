"""Cuts a TrueType font down to some letters, and redraws each outline with as few points as look the same.

Usage: font.py SOURCE TARGET LETTERS

Jua's outlines carry about four times the points that their shapes need. Each is refitted as a closed quadratic
B-spline, which TrueType stores as off-curve points alone, on a grid coarse enough for one byte a coordinate.
"""

import sys

import numpy as np
from fontTools import subset
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

UNITS_PER_EM = 250
# How far a new outline may stray from the old, in those units.
TOLERANCE = 0.9
STEPS = np.linspace(0, 1, 16, endpoint=False)[:, None]


def outlines(glyphs, name, scale):
    """Each contour of a glyph, as evenly spaced points."""
    pen = DecomposingRecordingPen(glyphs)
    glyphs[name].draw(pen)
    for verb, points in pen.value:
        if verb == "moveTo":
            path = [points[0]]
        elif verb == "lineTo":
            path.append(points[0])
        elif verb == "qCurveTo":
            for bend, end in np.array(decomposeQuadraticSegment(points)):
                path += [*((1 - STEPS) ** 2 * path[-1] + 2 * STEPS * (1 - STEPS) * bend + STEPS**2 * end), end]
        else:
            closed = np.array([*path, path[0]]) * scale
            along = np.r_[0, np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum()]
            places = np.linspace(0, along[-1], max(16, int(along[-1] / 3)), endpoint=False)
            yield np.stack([np.interp(places, along, closed[:, axis]) for axis in (0, 1)], axis=1)


def basis(count):
    """The weight of each of `count` control points at each step along the spline."""
    weights = np.zeros((count, len(STEPS), count))
    t = STEPS[:, 0]
    for span in range(count):
        weights[span, :, span - 1] = (1 - t) ** 2 / 2
        weights[span, :, span] = 0.5 + t - t * t
        weights[span, :, (span + 1) % count] = t * t / 2
    return weights.reshape(-1, count)


def fit(controls, outline, normals):
    """Moves the controls towards the outline. Returns them, and how far each step of the spline strays."""
    weights = basis(len(controls))
    for attempt in range(5):
        curve = weights @ controls
        nearest = (curve @ outline.T - (outline**2).sum(1) / 2).argmax(1)
        errors = ((outline[nearest] - curve) * normals[nearest]).sum(1)
        missed = (outline @ curve.T - (curve**2).sum(1) / 2).argmax(1)
        gaps = ((outline - curve[missed]) * normals).sum(1)
        if attempt == 4:
            strays = np.maximum(np.abs(errors), np.linalg.norm(outline[nearest] - curve, axis=1) - 1.6)
            np.maximum.at(strays, missed, np.abs(gaps))
            return controls, strays
        rows = np.r_[weights[:, :, None] * normals[nearest][:, None], weights[missed][:, :, None] * normals[:, None]]
        rows = rows.reshape(len(rows), -1)
        damped = rows.T @ rows + 0.03 * np.eye(controls.size)
        controls = controls + np.linalg.solve(damped, rows.T @ np.r_[errors, gaps]).reshape(-1, 2)


def simplified(outline):
    tangents = np.roll(outline, -1, 0) - np.roll(outline, 1, 0)
    normals = tangents[:, ::-1] * [1, -1] / np.linalg.norm(tangents, axis=1, keepdims=True)
    # Points go where the outline turns, and more are tried until it fits.
    effort = (np.linalg.norm(normals - np.roll(normals, 1, 0), axis=1) + 0.012).cumsum()
    for count in range(max(4, int(effort[-1] / 1.25)), len(outline)):
        for offset in (0.25, 0.75):
            start = outline[np.searchsorted(effort, (np.arange(count) + offset) / count * effort[-1])]
            controls, strays = fit(start, outline, normals)
            if strays.max() < TOLERANCE:
                return controls
    return outline


def main(source, target, letters):
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(hinting=False, drop_tables=["GPOS", "GSUB", "gasp", "post", "OS/2"], name_IDs=[0, 1, 13])
    cutter = subset.Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)

    glyphs, redrawn = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        for outline in outlines(glyphs, name, UNITS_PER_EM / font["head"].unitsPerEm):
            pen.qCurveTo(*map(tuple, simplified(outline).round()), None)
            pen.closePath()
        redrawn[name] = pen.glyph()
    scale_upem(font, UNITS_PER_EM)
    for name, glyph in redrawn.items():
        font["glyf"][name] = glyph
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = (font["hmtx"][name][0], glyph.xMin)
    font.save(target)


if __name__ == "__main__":
    main(*sys.argv[1:])
