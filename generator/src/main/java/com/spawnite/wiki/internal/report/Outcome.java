package com.spawnite.wiki.internal.report;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.internal.value.Wire;
import com.spawnite.wiki.problem.Problem;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/** A {@link BuildResult} that can pass from one process to another. */
public record Outcome(
    boolean succeeded, List<Problem> problems, int entries, int pages, int filesWritten) {
  public static Outcome of(BuildResult result) {
    return new Outcome(
        result.succeeded(),
        result.problems(),
        result.entries(),
        result.pages(),
        result.filesWritten());
  }

  public static Outcome readFrom(DataInputStream in) throws IOException {
    return new Outcome(
        in.readBoolean(), Wire.readProblems(in), in.readInt(), in.readInt(), in.readInt());
  }

  public void writeTo(DataOutputStream out) throws IOException {
    out.writeBoolean(succeeded);
    Wire.writeProblems(out, problems);
    out.writeInt(entries);
    out.writeInt(pages);
    out.writeInt(filesWritten);
  }
}
