/* A small engine in plain doubles, as an adapter: a point or a disc against a point, disc, sector or polygon,
 * and a broadphase that keeps its pairs. docs/your-engine.md shows how to put it on trial. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "graze_adapter.h"

static graze_point minus(graze_point a, graze_point b) { return (graze_point){a.x - b.x, a.y - b.y}; }
static double dot(graze_point a, graze_point b) { return a.x * b.x + a.y * b.y; }
static double cross(graze_point a, graze_point b) { return a.x * b.y - a.y * b.x; }
static double length(graze_point a) { return hypot(a.x, a.y); }

static graze_point turned(graze_point a, double cos, double sin) {
    return (graze_point){cos * a.x - sin * a.y, sin * a.x + cos * a.y};
}

static void* copy_of(const void* data, size_t size) {
    void* copy = malloc(size + 1);
    return size > 0 ? memcpy(copy, data, size) : copy;
}

static void* prepare(const graze_shape* shape) {
    if (shape->open || shape->kind == GRAZE_SEGMENT || shape->kind == GRAZE_CHAIN || shape->kind == GRAZE_ARC)
        return NULL;
    graze_shape* kept = copy_of(shape, sizeof *shape);
    kept->points = copy_of(shape->points, shape->point_count * sizeof *shape->points);
    kept->ring_sizes = copy_of(shape->ring_sizes, shape->ring_count * sizeof *shape->ring_sizes);
    return kept;
}

static void release(void* prepared) {
    graze_shape* shape = prepared;
    free((void*)shape->points);
    free((void*)shape->ring_sizes);
    free(shape);
}

static double distance_to_edge(graze_point point, graze_point start, graze_point run) {
    const graze_point offset = minus(point, start);
    const double share = dot(run, run) > 0 ? fmin(fmax(dot(offset, run) / dot(run, run), 0), 1) : 0;
    return length(minus(offset, (graze_point){run.x * share, run.y * share}));
}

static double distance_to_polygon(graze_point point, const graze_shape* polygon) {
    double nearest = INFINITY;
    int inside = 0;
    const graze_point* ring = polygon->points;
    for (size_t r = 0; r < polygon->ring_count; ring += polygon->ring_sizes[r++]) {
        for (size_t i = 0; i < polygon->ring_sizes[r]; ++i) {
            const graze_point a = ring[i], b = ring[(i + 1) % polygon->ring_sizes[r]];
            nearest = fmin(nearest, distance_to_edge(point, a, minus(b, a)));
            if ((a.y > point.y) != (b.y > point.y))
                inside ^= (cross(minus(b, a), minus(point, a)) > 0) == (b.y > a.y);
        }
    }
    return inside ? 0 : nearest;
}

static double distance_to_spoke(graze_point offset, graze_point heading, double radius) {
    const double stretch = radius / length(heading);
    return distance_to_edge(offset, (graze_point){0, 0},
                            (graze_point){heading.x * stretch, heading.y * stretch});
}

/* Rounding cannot tell a hair of a sector from a full turn. A fused product keeps the sign. */
static double exact_cross(graze_point a, graze_point b) {
    const double product = a.y * b.x;
    return fma(a.x, b.y, -product) - fma(a.y, b.x, -product);
}

static double distance_to_sector(graze_point point, const graze_shape* sector) {
    const graze_point offset = minus(point, sector->points[0]), from = sector->from, to = sector->to;
    const int after = exact_cross(from, offset) >= 0, before = exact_cross(offset, to) >= 0;
    const int is_convex = exact_cross(from, to) > 0;
    if (is_convex ? after && before : after || before) return length(offset) - sector->radius;
    return fmin(distance_to_spoke(offset, from, sector->radius),
                distance_to_spoke(offset, to, sector->radius));
}

static int is_round(const graze_shape* shape) {
    return shape->kind == GRAZE_POINT || shape->kind == GRAZE_DISC;
}

static int hits(void* first, const graze_pose* pose_a, void* second, const graze_pose* pose_b) {
    const graze_shape *a = first, *b = second;
    if (!is_round(a)) return is_round(b) ? hits(second, pose_b, first, pose_a) : GRAZE_ABSTAIN;
    const graze_point offset =
        minus(turned(a->points[0], pose_a->cos, pose_a->sin), minus(pose_b->at, pose_a->at));
    const graze_point center = turned(offset, pose_b->cos, -pose_b->sin);
    if (is_round(b)) return length(minus(center, b->points[0])) <= a->radius + b->radius;
    return (b->kind == GRAZE_SECTOR ? distance_to_sector(center, b) : distance_to_polygon(center, b)) <=
           a->radius;
}

typedef struct {
    uint32_t (*pairs)[2];
    size_t count, capacity;
} kept_pairs;

static void* new_broadphase(void) { return calloc(1, sizeof(kept_pairs)); }

static void free_broadphase(void* state) {
    free(((kept_pairs*)state)->pairs);
    free(state);
}

static void keep(kept_pairs* kept, uint32_t i, uint32_t j) {
    if (kept->count == kept->capacity) {
        kept->capacity = 2 * kept->capacity + 16;
        kept->pairs = realloc(kept->pairs, kept->capacity * sizeof *kept->pairs);
    }
    kept->pairs[kept->count][0] = i;
    kept->pairs[kept->count++][1] = j;
}

static int overlap(graze_box a, graze_box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/* Keeps the pairs of boxes at rest, and tests each box that moved against all others. */
static void find_pairs(void* state, const graze_box* boxes, size_t count, const uint32_t* moved,
                       size_t moved_count, graze_report* report, void* context) {
    kept_pairs* kept = state;
    char* has_moved = memset(malloc(count + 1), moved == NULL, count);
    for (size_t k = 0; moved != NULL && k < moved_count; ++k) has_moved[moved[k]] = 1;

    const size_t old_count = moved != NULL ? kept->count : 0;
    kept->count = 0;
    for (size_t k = 0; k < old_count; ++k) {
        const uint32_t i = kept->pairs[k][0], j = kept->pairs[k][1];
        if (!has_moved[i] && !has_moved[j]) keep(kept, i, j);
    }
    for (uint32_t i = 0; i < count; ++i) {
        for (uint32_t j = 0; has_moved[i] && j < count; ++j) {
            if ((i < j || !has_moved[j]) && overlap(boxes[i], boxes[j])) keep(kept, i, j);
        }
    }
    for (size_t k = 0; k < kept->count; ++k) report(context, kept->pairs[k][0], kept->pairs[k][1]);
    free(has_moved);
}

const graze_adapter graze_user_adapter = {
    .about = "The example adapter: distances in plain doubles, and brute force for the boxes that moved",
    .prepare = prepare,
    .release = release,
    .hits = hits,
    .new_broadphase = new_broadphase,
    .free_broadphase = free_broadphase,
    .find_pairs = find_pairs,
};
