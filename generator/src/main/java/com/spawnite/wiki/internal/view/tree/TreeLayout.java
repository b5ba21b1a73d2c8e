package com.spawnite.wiki.internal.view.tree;

import com.spawnite.wiki.internal.graph.Tree;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.LayeringStrategy;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/**
 * Where the boxes and lines of one part of a tree go, in pixels. Only this class uses ELK, which is
 * thus loaded only for a tree.
 *
 * @param boxes the top left corner of each item
 * @param borders where each band starts, and then where the last one ends
 */
public record TreeLayout(Point size, List<Point> boxes, List<Line> lines, List<Integer> borders) {
  private static final int MARGIN = 18;
  private static final int BAND_TITLE = 30;

  /** Up to this many boxes get the placement that is closer and straighter, but slower. */
  private static final int FEW = 150;

  /** A position, or a width and a height. */
  public record Point(int x, int y) {}

  /** The line to an item from one that it needs, through its corners. */
  public record Line(int item, List<Point> points) {}

  public static TreeLayout of(Tree.Part part, Point box) {
    ElkNode graph = graph(part);
    List<ElkNode> nodes = new ArrayList<>();
    for (int layer : part.layers()) {
      ElkNode node = ElkGraphUtil.createNode(graph);
      node.setDimensions(box.x, box.y);
      node.setX(layer * 2.0 * box.x);
      nodes.add(node);
    }
    for (int i = 0; i < nodes.size(); i++) {
      for (int need : part.items().get(i).needs()) {
        ElkGraphUtil.createSimpleEdge(nodes.get(need), nodes.get(i));
      }
    }
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
    List<Point> boxes = nodes.stream().map(node -> point(node.getX(), node.getY())).toList();
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      for (ElkEdge edge : nodes.get(i).getIncomingEdges()) {
        List<KVector> points = ElkUtil.createVectorChain(edge.getSections().get(0));
        lines.add(new Line(i, points.stream().map(at -> point(at.x, at.y)).distinct().toList()));
      }
    }
    Point size = point(graph.getWidth(), graph.getHeight());
    return new TreeLayout(size, boxes, lines, borders(part, boxes, box, size));
  }

  private static ElkNode graph(Tree.Part part) {
    // This teaches ELK to copy its options' default values.
    LayoutMetaDataService.getInstance(TreeLayout.class.getClassLoader());
    int top = MARGIN + (part.bands().get(0).isEmpty() ? 0 : BAND_TITLE);
    ElkNode graph = ElkGraphUtil.createGraph();
    graph
        .setProperty(LayeredOptions.DIRECTION, Direction.RIGHT)
        .setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL)
        .setProperty(LayeredOptions.PADDING, new ElkPadding(top, MARGIN, MARGIN, MARGIN))
        // The layers are given, since ELK's own partitions come out differently on each run.
        .setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.INTERACTIVE)
        .setProperty(LayeredOptions.LAYERING_STRATEGY, LayeringStrategy.INTERACTIVE)
        .setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false)
        .setProperty(
            LayeredOptions.NODE_PLACEMENT_STRATEGY,
            part.items().size() <= FEW
                ? NodePlacementStrategy.NETWORK_SIMPLEX
                : NodePlacementStrategy.BRANDES_KOEPF)
        .setProperty(LayeredOptions.SPACING_NODE_NODE, 12.0)
        .setProperty(LayeredOptions.SPACING_EDGE_NODE, 10.0)
        .setProperty(LayeredOptions.SPACING_EDGE_EDGE, 8.0)
        .setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 36.0)
        .setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0)
        .setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 7.0);
    return graph;
  }

  /** Puts each border halfway between the boxes of two bands. */
  private static List<Integer> borders(Tree.Part part, List<Point> boxes, Point box, Point size) {
    List<IntSummaryStatistics> spans =
        Stream.generate(IntSummaryStatistics::new).limit(part.bands().size()).toList();
    for (int i = 0; i < boxes.size(); i++) {
      spans.get(part.items().get(i).band()).accept(boxes.get(i).x);
    }
    List<Integer> borders = new ArrayList<>(List.of(0));
    for (int band = 1; band < spans.size(); band++) {
      borders.add((spans.get(band - 1).getMax() + box.x + spans.get(band).getMin()) / 2);
    }
    borders.add(size.x);
    return borders;
  }

  private static Point point(double x, double y) {
    return new Point((int) Math.round(x), (int) Math.round(y));
  }
}
