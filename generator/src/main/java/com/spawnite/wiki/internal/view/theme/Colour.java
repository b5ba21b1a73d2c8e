package com.spawnite.wiki.internal.view.theme;

import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An opaque sRGB colour, each channel from 0 to 255. */
public record Colour(int red, int green, int blue) {
  static final Colour BLACK = new Colour(0, 0, 0);
  static final Colour WHITE = new Colour(255, 255, 255);

  private static final Pattern HEX = Pattern.compile("#\\p{XDigit}{6}");
  private static final int STEPS = 50;

  /** Reads {@code #rrggbb}; returns null for any other way to write a colour. */
  public static @Nullable Colour parse(@Nullable String text) {
    if (text == null || !HEX.matcher(text).matches()) {
      return null;
    }
    int rgb = Integer.parseInt(text.substring(1), 16);
    return new Colour(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
  }

  public String hex() {
    return "#" + HexFormat.of().toHexDigits(red << 16 | green << 8 | blue).substring(2);
  }

  /** Returns the contrast ratio as WCAG defines it, from 1 to 21. */
  public double contrast(Colour other) {
    double mine = luminance() + 0.05;
    double theirs = other.luminance() + 0.05;
    return Math.max(mine, theirs) / Math.min(mine, theirs);
  }

  /** Returns the mix that has this share of another colour. */
  Colour mix(Colour other, double share) {
    return new Colour(
        (int) Math.round(red + (other.red - red) * share),
        (int) Math.round(green + (other.green - green) * share),
        (int) Math.round(blue + (other.blue - blue) * share));
  }

  /** Returns this colour, made just light or dark enough to have the contrast on a background. */
  Colour readableOn(Colour background, double ratio) {
    Colour extreme = background.ink();
    for (int step = 0; step < STEPS; step++) {
      Colour mixed = mix(extreme, (double) step / STEPS);
      if (mixed.contrast(background) >= ratio) {
        return mixed;
      }
    }
    return extreme;
  }

  /** Returns black or white, whichever reads better on this colour. */
  Colour ink() {
    return contrast(WHITE) >= contrast(BLACK) ? WHITE : BLACK;
  }

  private double luminance() {
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  }

  private static double linear(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4);
  }
}
