package com.spawnite.wiki.internal.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes pixels, in memory, and tells how a picture has to be shown. */
public final class Bitmaps {
  private static final int LARGEST_ICON = 512;
  private static final int LARGEST_PIXEL_ART = 48;
  private static final int MOST_PIXEL_ART_COLOURS = 64;
  private static final Pattern SVG_PAINT =
      Pattern.compile(
          "(?:fill|stroke|stop-color)\\s*[=:]\\s*[\"']?(?!none|transparent)([^\"';}\\s]+)");

  private Bitmaps() {}

  /** Returns null for a file that Java cannot decode, or that has a longer side than this. */
  public static @Nullable BufferedImage decode(byte[] bytes, int longestSide) {
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return null;
      }
      ImageReader reader = readers.next();
      reader.setInput(in);
      return Math.max(reader.getWidth(0), reader.getHeight(0)) > longestSide
          ? null
          : reader.read(0);
    } catch (IOException | RuntimeException | LinkageError damagedOrNoDesktopModule) {
      return null;
    }
  }

  public static BufferedImage turnedRight(BufferedImage image) {
    BufferedImage turned =
        new BufferedImage(image.getHeight(), image.getWidth(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < image.getHeight(); y++) {
      turned.setRGB(
          image.getHeight() - 1 - y,
          0,
          1,
          image.getWidth(),
          image.getRGB(0, y, image.getWidth(), 1, null, 0, image.getWidth()),
          0,
          1);
    }
    return turned;
  }

  public static byte[] png(BufferedImage image) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * Returns "pixel." for pixel art, and then "white." or "black." for a shape that a page of that
   * colour would swallow. Most pictures are neither.
   */
  public static String look(byte[] bytes, String format) {
    if (format.equals("svg")) {
      return toneOfSvg(new String(bytes, UTF_8));
    }
    BufferedImage image = decode(bytes, LARGEST_ICON);
    if (image == null) {
      return "";
    }
    int[] pixels = pixelsOf(image);
    int side = Math.max(image.getWidth(), image.getHeight());
    boolean isPixelArt =
        side <= 16
            || (side <= LARGEST_PIXEL_ART
                && Arrays.stream(pixels).distinct().count() <= MOST_PIXEL_ART_COLOURS);
    return (isPixelArt ? "pixel." : "") + tone(pixels);
  }

  /** Java converts pixel by pixel through a colour model, which is slower than decoding them. */
  public static int[] pixelsOf(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    if (image.getType() != BufferedImage.TYPE_4BYTE_ABGR) {
      return image.getRGB(0, 0, width, height, null, 0, width);
    }
    byte[] abgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    int[] pixels = new int[width * height];
    for (int i = 0, at = 0; i < pixels.length; i++, at += 4) {
      pixels[i] =
          abgr[at] << 24
              | (abgr[at + 3] & 255) << 16
              | (abgr[at + 2] & 255) << 8
              | (abgr[at + 1] & 255);
    }
    return pixels;
  }

  private static String tone(int[] pixels) {
    int solid = 0;
    int white = 0;
    int black = 0;
    for (int argb : pixels) {
      if (argb >>> 24 >= 128) {
        int brightness = ((argb >> 16 & 255) * 2 + (argb >> 8 & 255) * 7 + (argb & 255)) / 10;
        solid++;
        white += brightness > 200 ? 1 : 0;
        black += brightness < 56 ? 1 : 0;
      }
    }
    if (solid == pixels.length) {
      return "";
    }
    // An icon may have a few highlights, and its outline is still lost on a page of its colour.
    return white > solid * 0.7 ? "white." : black > solid * 0.7 ? "black." : "";
  }

  /** A drawing that names no colour is black. */
  private static String toneOfSvg(String svg) {
    List<String> paints = SVG_PAINT.matcher(svg).results().map(paint -> paint.group(1)).toList();
    if (svg.contains("<image")) {
      return "";
    }
    if (paints.stream().allMatch(paint -> paint.matches("(?i)black|currentColor|#0{3}|#0{6}"))) {
      return "black.";
    }
    return paints.stream().allMatch(paint -> paint.matches("(?i)white|#f{3}|#f{6}"))
        ? "white."
        : "";
  }
}
