package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.Bitmaps;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paints faces pixel by pixel, so that a picture does not depend on the machine's graphics. */
final class Canvas {
  private static final int BLOCK_SIDE = 96;

  private final int side;
  private final int[] pixels;
  private final double[] depths;

  private Canvas(int side) {
    this.side = side;
    this.pixels = new int[side * side];
    this.depths = new double[side * side];
    Arrays.fill(depths, Double.NEGATIVE_INFINITY);
  }

  /** Returns a PNG. Flat layers keep the size of their textures. */
  static byte[] draw(List<Face> faces, Textures all) {
    Map<SourcePath, Textures.@Nullable Texture> textures = new HashMap<>();
    faces.forEach(face -> textures.computeIfAbsent(face.texture(), all::of));
    boolean isFlat =
        faces.stream().allMatch(face -> face.equals(Face.flat(face.texture(), face.tint())));
    int widest =
        textures.values().stream()
            .filter(Objects::nonNull)
            .mapToInt(Textures.Texture::width)
            .max()
            .orElse(16);
    Canvas canvas = new Canvas(isFlat ? Math.min(widest, 256) : BLOCK_SIDE);
    // Glass shows what lies behind it only if that is painted first.
    faces.stream()
        .sorted(
            Comparator.comparingLong(
                face ->
                    Math.round(8 * (2 * face.corner().z() + face.right().z() + face.down().z()))))
        .forEach(
            face ->
                Stream.ofNullable(textures.get(face.texture()))
                    .forEach(texture -> canvas.paint(face, texture)));
    BufferedImage image = new BufferedImage(canvas.side, canvas.side, BufferedImage.TYPE_INT_ARGB);
    image.getRaster().setDataElements(0, 0, canvas.side, canvas.side, canvas.pixels);
    return Bitmaps.png(image);
  }

  private void paint(Face face, Textures.Texture texture) {
    int width = texture.width();
    int height = texture.height();
    Face.Point u = face.right();
    Face.Point v = face.down();
    double area = u.x() * v.y() - u.y() * v.x();
    double[] uv = face.uv().stream().mapToDouble(Double::doubleValue).toArray();
    int top = (int) ((face.corner().y() + Math.min(0, u.y()) + Math.min(0, v.y())) * side / 16);
    int bottom =
        (int) ((face.corner().y() + Math.max(0, u.y()) + Math.max(0, v.y())) * side / 16) + 1;
    for (int at = Math.max(0, Math.min(side, top)) * side;
        at < Math.max(0, Math.min(side, bottom)) * side;
        at++) {
      int row = at / side;
      double x = (at % side + 0.5) * 16 / side - face.corner().x();
      double y = (row + 0.5) * 16 / side - face.corner().y();
      double s = (x * v.y() - y * v.x()) / area;
      double t = (y * u.x() - x * u.y()) / area;
      double depth = face.corner().z() + s * u.z() + t * v.z();
      if (s < 0 || s >= 1 || t < 0 || t >= 1 || depth < depths[at] - 1e-6) {
        continue;
      }
      for (int turn = 0; turn < face.turns(); turn++) {
        double across = t;
        t = 1 - s;
        s = across;
      }
      int column =
          Math.max(0, Math.min(width - 1, (int) ((uv[0] + s * (uv[2] - uv[0])) * width / 16)));
      int line =
          Math.max(0, Math.min(height - 1, (int) ((uv[1] + t * (uv[3] - uv[1])) * height / 16)));
      int texel = texture.texels().get(line * width + column);
      if (texel >>> 24 > 0) {
        depths[at] = texel >>> 24 == 255 ? depth : depths[at];
        pixels[at] = over(texel, face, pixels[at]);
      }
    }
  }

  private static int over(int texel, Face face, int under) {
    double alpha = (texel >>> 24) / 255.0;
    double behind = (under >>> 24) / 255.0 * (1 - alpha);
    int result = (int) Math.round((alpha + behind) * 255) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      double own = (texel >> shift & 255) * (face.tint() >> shift & 255) / 255.0 * face.light();
      result |=
          (int) Math.round((own * alpha + (under >> shift & 255) * behind) / (alpha + behind))
              << shift;
    }
    return result;
  }
}
