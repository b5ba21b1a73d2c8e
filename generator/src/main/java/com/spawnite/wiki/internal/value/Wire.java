package com.spawnite.wiki.internal.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Text and problems as bytes, for another run of this same version to read. */
public final class Wire {
  private Wire() {}

  /** Writes text of any length, which {@code writeUTF} does not. */
  public static void writeText(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  public static String readText(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), UTF_8);
  }

  public static void writeProblems(DataOutputStream out, List<Problem> problems)
      throws IOException {
    out.writeInt(problems.size());
    for (Problem problem : problems) {
      writeText(out, problem.code());
      writeText(out, problem.severity().name());
      writeText(out, problem.place().file());
      out.writeInt(problem.place().line());
      out.writeInt(problem.place().column());
      writeText(out, problem.message());
      writeText(out, problem.hint());
    }
  }

  public static List<Problem> readProblems(DataInputStream in) throws IOException {
    List<Problem> problems = new ArrayList<>();
    for (int i = in.readInt(); i > 0; i--) {
      problems.add(
          new Problem(
              readText(in),
              Severity.valueOf(readText(in)),
              new Place(readText(in), in.readInt(), in.readInt()),
              readText(in),
              readText(in)));
    }
    return problems;
  }
}
