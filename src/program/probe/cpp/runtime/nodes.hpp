// Looks at objects that point to each other, and tells which of them a push queues. See "Nodes" in docs/probes.md.
#pragma once

#include "links.hpp"

namespace bfscope {

// Comes just after the event of a push whose item points to this node.
void report_node(AnyNode node);

} // namespace bfscope
