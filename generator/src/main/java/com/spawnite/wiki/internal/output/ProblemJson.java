package com.spawnite.wiki.internal.output;

import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts a problem to and from a JSON object. */
public final class ProblemJson {
  private ProblemJson() {}

  public static Map<String, Object> write(Problem problem) {
    return Plain.whole(
        "code", problem.code(),
        "severity", problem.severity().word(),
        "file", problem.place().file(),
        "line", problem.place().line(),
        "column", problem.place().column(),
        "message", problem.message(),
        "hint", problem.hint());
  }

  static Problem read(@Nullable Object value) {
    Map<String, @Nullable Object> json = Values.object(value);
    return new Problem(
        String.valueOf(json.get("code")),
        Severity.valueOf(String.valueOf(json.get("severity")).toUpperCase(Locale.ROOT)),
        new Place(
            String.valueOf(json.get("file")), count(json.get("line")), count(json.get("column"))),
        String.valueOf(json.get("message")),
        String.valueOf(json.get("hint")));
  }

  static int count(@Nullable Object value) {
    return value instanceof Number number ? number.intValue() : 0;
  }
}
