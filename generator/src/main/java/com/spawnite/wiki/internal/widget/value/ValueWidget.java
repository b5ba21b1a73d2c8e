package com.spawnite.wiki.internal.widget.value;

import static java.util.Objects.requireNonNullElseGet;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.emit.html.ProseHtml;
import com.spawnite.wiki.internal.emit.twin.TwinWriter;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.link.Widget;
import com.spawnite.wiki.internal.graph.query.PropertyPaths;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.internal.view.page.Summaries;

/** One property of an entry, linked to it. */
public final class ValueWidget extends Widget {
  public ValueWidget() {
    super(":value[item:potion]{use.cooldownSeconds}", "");
  }

  @Override
  public boolean needsSubject() {
    return false;
  }

  @Override
  protected Target resolve(Hole.Widget hole, Context context) {
    return context.withEntry(
        hole.subject(), entry -> find(entry, hole.options().getOrDefault("", ""), context));
  }

  private static Target find(EntryNode entry, String path, Context context) {
    Object value = Values.at(entry.properties(), path);
    if (value == null && !PropertyPaths.of(entry, context.wiki()).has(path)) {
      return context.broken(
          Code.UNKNOWN_PROPERTY,
          entry.id() + " has no property " + path,
          () -> PropertyPaths.of(entry, context.wiki()).hint(path));
    }
    return new Value(
        entry,
        requireNonNullElseGet(entry.kind().format(path, value), () -> Summaries.ofValue(value)));
  }

  private record Value(EntryNode mention, String text) implements WidgetOutput {
    @Override
    public void html(ProseHtml out) {
      out.link(new Target.Internal(mention, null), "live-value", Html.escape(text));
    }

    @Override
    public void markdown(TwinWriter out) {
      out.link(text, out.address(mention, null));
    }
  }
}
