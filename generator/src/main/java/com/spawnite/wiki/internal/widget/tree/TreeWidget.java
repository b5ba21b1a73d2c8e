package com.spawnite.wiki.internal.widget.tree;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.emit.html.ProseHtml;
import com.spawnite.wiki.internal.emit.twin.ProseMarkdown;
import com.spawnite.wiki.internal.emit.twin.TwinWriter;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tree;
import com.spawnite.wiki.internal.graph.link.Widget;
import com.spawnite.wiki.internal.graph.query.Trees;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.problem.ProblemException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tree of a kind's entries. */
public final class TreeWidget extends Widget {
  public TreeWidget() {
    super("::tree[tech]{relation=requires groupBy=era}", "relation", "groupBy", "from");
  }

  @Override
  protected Target resolve(Hole.Widget hole, Context context) {
    String from = hole.text("from");
    return context.withKind(
        hole,
        kind ->
            from == null
                ? find(kind, hole, null, context)
                : context.withEntry(from, entry -> find(kind, hole, entry, context)));
  }

  private static Target find(
      KindNode kind, Hole.Widget hole, @Nullable EntryNode from, Context context) {
    try {
      return new Drawing(
          Trees.of(context.wiki())
              .find(kind, hole.text("relation"), hole.text("groupBy"), from, context.at().place()));
    } catch (ProblemException e) {
      if (!context.at().quiet()) {
        context.at().problems().add(e.problem());
      }
      return new Target.Broken(e.problem().message());
    }
  }

  private record Drawing(Tree tree) implements WidgetOutput {
    /** A template can give each entry a tree from itself, and a search would then find them all. */
    @Override
    public String text() {
      return tree.from() != null
          ? ""
          : tree.entries().map(EntryNode::title).collect(Collectors.joining(", "));
    }

    @Override
    public void html(ProseHtml out) {
      out.raw(out.page.tree(tree));
    }

    @Override
    public void markdown(TwinWriter out) {
      ProseMarkdown.tree(tree, out);
    }
  }
}
