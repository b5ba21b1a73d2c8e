package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One side of a box in a model, as the inventory sees it. Its corners are on a canvas of 16 by 16,
 * with y down and z toward the viewer.
 *
 * @param corner where the texture's top left corner lies; {@code right} and {@code down} lead to
 *     its neighbours
 * @param uv the part of the texture, in sixteenths
 * @param turns how many quarter turns the texture makes
 */
record Face(
    Point corner,
    Point right,
    Point down,
    SourcePath texture,
    List<Double> uv,
    int turns,
    int tint,
    double light) {
  record Point(double x, double y, double z) {
    static Point of(DataNode triple, double otherwise) {
      List<Double> all = numbers(triple);
      return all.size() == 3
          ? new Point(all.get(0), all.get(1), all.get(2))
          : new Point(otherwise, otherwise, otherwise);
    }

    Point plus(Point other, double times) {
      return new Point(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    Point scaled(Point by) {
      return new Point(x * by.x, y * by.y, z * by.z);
    }

    /** Turns about z, then y, then x. StrictMath gives the same bytes on every machine. */
    Point turned(Point degrees) {
      double[] xy = turn(x, y, degrees.z);
      double[] zx = turn(z, xy[0], degrees.y);
      double[] yz = turn(xy[1], zx[0], degrees.x);
      return new Point(zx[1], yz[0], yz[1]);
    }

    private static double[] turn(double a, double b, double degrees) {
      double sin = StrictMath.sin(degrees * Math.PI / 180);
      double cos = StrictMath.cos(degrees * Math.PI / 180);
      return new double[] {a * cos - b * sin, a * sin + b * cos};
    }
  }

  static List<Double> numbers(DataNode list) {
    return list.items().stream()
        .map(item -> item.value() instanceof Number number ? number.doubleValue() : 0.0)
        .toList();
  }

  static Face flat(SourcePath texture, int tint) {
    return new Face(
        new Point(0, 0, 0),
        new Point(16, 0, 0),
        new Point(0, 16, 0),
        texture,
        List.of(0.0, 0.0, 16.0, 16.0),
        0,
        tint,
        1);
  }

  /**
   * Returns an element's face under the model's {@code gui} transform, or null where it is turned
   * away.
   */
  static @Nullable Face of(
      DataNode element, DataNode face, DataNode gui, boolean isLit, SourcePath texture, int tint) {
    Point a = Point.of(element.get("from"), 0);
    Point b = Point.of(element.get("to"), 16);
    List<Point> corners =
        switch (face.key()) {
          case "north" ->
              List.of(new Point(b.x, b.y, a.z), new Point(a.x, b.y, a.z), new Point(b.x, a.y, a.z));
          case "south" -> List.of(new Point(a.x, b.y, b.z), b, new Point(a.x, a.y, b.z));
          case "west" -> List.of(new Point(a.x, b.y, a.z), new Point(a.x, b.y, b.z), a);
          case "east" -> List.of(b, new Point(b.x, b.y, a.z), new Point(b.x, a.y, b.z));
          case "up" ->
              List.of(new Point(a.x, b.y, a.z), new Point(b.x, b.y, a.z), new Point(a.x, b.y, b.z));
          default -> List.of(new Point(a.x, a.y, b.z), new Point(b.x, a.y, b.z), a);
        };
    List<Double> uv =
        switch (numbers(face.get("uv")).size() == 4 ? "given" : face.key()) {
          case "given" -> numbers(face.get("uv"));
          case "north" -> List.of(16 - b.x, 16 - b.y, 16 - a.x, 16 - a.y);
          case "south" -> List.of(a.x, 16 - b.y, b.x, 16 - a.y);
          case "west" -> List.of(a.z, 16 - b.y, b.z, 16 - a.y);
          case "east" -> List.of(16 - b.z, 16 - b.y, 16 - a.z, 16 - a.y);
          case "up" -> List.of(a.x, a.z, b.x, b.z);
          default -> List.of(a.x, 16 - b.z, b.x, 16 - a.z);
        };
    List<Point> seen =
        corners.stream()
            .map(point -> onCanvas(rotated(point, element.get("rotation")), gui))
            .toList();
    Point u = seen.get(1).plus(seen.get(0), -1);
    Point v = seen.get(2).plus(seen.get(0), -1);
    Point normal = new Point(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x);
    double length = Math.sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z);
    // The top is lit fully, the left side at four fifths and the right at three.
    double light =
        isLit ? Math.min(1, 0.7 + (0.35 * Math.max(0, -normal.y) - 0.14 * normal.x) / length) : 1;
    int turns =
        face.get("rotation").value() instanceof Number degrees
            ? Math.floorMod(degrees.intValue() / 90, 4)
            : 0;
    return normal.z > 1e-6 ? new Face(seen.get(0), u, v, texture, uv, turns, tint, light) : null;
  }

  private static Point rotated(Point point, DataNode rotation) {
    if (!rotation.isObject()) {
      return point;
    }
    ToDoubleFunction<String> about =
        axis ->
            rotation.get(axis.equals(rotation.get("axis").value()) ? "angle" : axis).value()
                    instanceof Number angle
                ? angle.doubleValue()
                : 0;
    Point angles =
        new Point(about.applyAsDouble("x"), about.applyAsDouble("y"), about.applyAsDouble("z"));
    double grow =
        rotation.get("rescale").flag(false)
            ? 1 / StrictMath.cos((angles.x + angles.y + angles.z) * Math.PI / 180)
            : 1;
    Point origin = Point.of(rotation.get("origin"), 8);
    return point
        .plus(origin, -1)
        .turned(angles)
        .scaled(
            new Point(angles.x == 0 ? grow : 1, angles.y == 0 ? grow : 1, angles.z == 0 ? grow : 1))
        .plus(origin, 1);
  }

  private static Point onCanvas(Point point, DataNode gui) {
    Point moved =
        point
            .plus(new Point(8, 8, 8), -1)
            .scaled(Point.of(gui.get("scale"), 1))
            .turned(Point.of(gui.get("rotation"), 0))
            .plus(Point.of(gui.get("translation"), 0), 1);
    return new Point(8 + moved.x, 8 - moved.y, moved.z);
  }
}
