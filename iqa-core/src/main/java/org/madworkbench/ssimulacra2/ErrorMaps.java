package org.madworkbench.ssimulacra2;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.madworkbench.tile.Blur;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.RowMath;
import org.madworkbench.tile.TileMemory;

/** Sums the error maps of one channel over one tile's core, and their fourth powers. */
final class ErrorMaps {
  private static final Blur BLUR = Ssimulacra2Scores.BLUR;

  /** SSIM's C2, which keeps the ratio steady in flat areas. */
  private static final float STABILISER = 0.0009f;

  private final TileMemory memory;
  private final int width;

  /** By fault and norm. A sum for each column can be vectorised; a single running sum cannot. */
  private final float[][][] columnSums = new float[Term.Fault.values().length][][];

  private ErrorMaps(TileMemory memory) {
    this.memory = memory;
    width = memory.width();
    for (int fault = 0; fault < columnSums.length; fault++) {
      columnSums[fault] = memory.rows(Term.Norm.values().length);
      for (float[] sums : columnSums[fault]) {
        Arrays.fill(sums, 0);
      }
    }
  }

  /**
   * The sum that each of {@code terms} needs.
   *
   * @param p the reference's plane, with the blur's margin
   * @param meanP that plane, blurred
   * @param q the distorted image's plane, with the blur's margin
   */
  static Map<Term, Double> sums(
      List<Term> terms, Plane p, Plane meanP, Plane q, TileMemory memory) {
    ErrorMaps maps = new ErrorMaps(memory);
    Plane meanQ = BLUR.of(q, 0, memory);
    if (terms.stream().anyMatch(term -> term.fault() == Term.Fault.STRUCTURE)) {
      maps.addStructure(p, meanP, q, meanQ);
    }
    if (terms.stream().anyMatch(term -> term.fault() != Term.Fault.STRUCTURE)) {
      maps.addEdges(p, meanP, q, meanQ);
    }
    memory.recycle(meanQ);
    Map<Term, Double> sums = new LinkedHashMap<>();
    for (Term term : terms) {
      float[] columns = maps.columnSums[term.fault().ordinal()][term.norm().ordinal()];
      sums.put(term, RowMath.sum(columns, memory.tile().coreColumns()));
    }
    return sums;
  }

  private void addStructure(Plane p, Plane meanP, Plane q, Plane meanQ) {
    Plane gaps = memory.plane(BLUR.radius());
    Plane energies = memory.plane(BLUR.radius());
    for (int y = gaps.span().start(); y < gaps.span().end(); y++) {
      square(p.row(y), q.row(y), gaps.row(y), energies.row(y), width);
    }
    float[] gap = memory.row();
    float[] energy = memory.row();
    for (int y = meanQ.span().start(); y < meanQ.span().end(); y++) {
      BLUR.row(gaps, y, gap, memory);
      BLUR.row(energies, y, energy, memory);
      toStructure(meanP.row(y), meanQ.row(y), gap, energy, width);
      add(Term.Fault.STRUCTURE, 1, gap);
    }
    memory.recycle(gap, energy);
    memory.recycle(gaps, energies);
  }

  private void addEdges(Plane p, Plane meanP, Plane q, Plane meanQ) {
    float[] growth = memory.row();
    for (int y = meanQ.span().start(); y < meanQ.span().end(); y++) {
      edgeGrowth(p.row(y), meanP.row(y), q.row(y), meanQ.row(y), growth, width);
      add(Term.Fault.RINGING, 1, growth);
      add(Term.Fault.BLUR, -1, growth);
    }
    memory.recycle(growth);
  }

  private void add(Term.Fault fault, float sign, float[] errors) {
    float[][] sums = columnSums[fault.ordinal()];
    addPositive(
        sign, errors, sums[Term.Norm.MEAN.ordinal()], sums[Term.Norm.FOURTH.ordinal()], width);
  }

  private static void square(float[] p, float[] q, float[] gap, float[] energy, int width) {
    for (int x = 0; x < width; x++) {
      float a = p[x];
      float b = q[x];
      gap[x] = (a - b) * (a - b);
      energy[x] = a * a + b * b;
    }
  }

  /**
   * Replaces {@code gap}, the local mean of (p - q)^2. This equals the authors' 1 - SSIM, but is
   * built from the difference, so that it does not cancel in single precision.
   */
  private static void toStructure(
      float[] meanP, float[] meanQ, float[] gap, float[] energy, int width) {
    for (int x = 0; x < width; x++) {
      float a = meanP[x];
      float b = meanQ[x];
      float shift = (a - b) * (a - b);
      float variance = (gap[x] - shift) / (energy[x] - (a * a + b * b) + STABILISER);
      gap[x] = shift + variance - shift * variance;
    }
  }

  /** (1 + |q - mean q|) / (1 + |p - mean p|) - 1, with the subtraction done first. */
  private static void edgeGrowth(
      float[] p, float[] meanP, float[] q, float[] meanQ, float[] growth, int width) {
    for (int x = 0; x < width; x++) {
      float before = Math.abs(p[x] - meanP[x]);
      growth[x] = (Math.abs(q[x] - meanQ[x]) - before) / (1 + before);
    }
  }

  private static void addPositive(
      float sign, float[] errors, float[] sums, float[] fourthPowers, int width) {
    for (int x = 0; x < width; x++) {
      float error = RowMath.positivePart(sign * errors[x]);
      sums[x] += error;
      fourthPowers[x] += (error * error) * (error * error);
    }
  }
}
