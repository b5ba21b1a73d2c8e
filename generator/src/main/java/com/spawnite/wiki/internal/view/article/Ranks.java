package com.spawnite.wiki.internal.view.article;

import com.spawnite.wiki.internal.graph.KindNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Where a number stands among those of its kind. Safe to use from several threads. */
public final class Ranks {
  private final Map<List<Object>, double[]> sorted = new ConcurrentHashMap<>();

  /**
   * A place from the best down, which equal values share.
   *
   * @param percent how much of its bar is filled
   */
  public record Rank(int place, int of, int percent) {}

  /** Ranks a value, where {@code better} is 1 if a higher one is better and -1 if a lower is. */
  Rank of(KindNode kind, String path, int better, Number value) {
    double[] all =
        sorted.computeIfAbsent(
            List.of(kind, path),
            key ->
                kind.entries().stream()
                    .map(entry -> entry.valueAt(path))
                    .filter(Number.class::isInstance)
                    .mapToDouble(number -> -better * ((Number) number).doubleValue())
                    .sorted()
                    .toArray());
    int ahead = 0;
    for (int end = all.length; ahead < end; ) {
      int middle = (ahead + end) >>> 1;
      if (all[middle] < -better * value.doubleValue()) {
        ahead = middle + 1;
      } else {
        end = middle;
      }
    }
    return new Rank(ahead + 1, all.length, 100 * (all.length - ahead) / Math.max(1, all.length));
  }
}
