// A breadth-first search for the hazard, then one for the walker. MISTAKE switches on one wrong
// turn; where it is empty, the solution is right.
#include <climits>
#include <cstdio>
#include <deque>
#include <vector>

// @judge

constexpr bool makes(const char* name, const char* chosen = MISTAKE) {
    return *name == *chosen && (*name == '\0' || makes(name + 1, chosen + 1));
}

constexpr int NEVER = INT_MAX;
constexpr int DOWN[] = {-1, 1, 0, 0, -1, -1, 1, 1}, RIGHT[] = {0, 0, -1, 1, -1, 1, -1, 1};
constexpr int FIRST_STEP = makes("missing-direction") ? 1 : 0;
constexpr int STEPS = makes("diagonal-moves") ? 8 : 4;

int rows, cols;
std::vector<char> cells;
// The minutes at which the hazard and the walker first reach each cell, and the walker's last step.
std::vector<int> hazard, walker;
std::vector<unsigned char> last_step;

// The cell one step from `cell`, or -1 outside the grid.
int beside(int cell, int step) {
    const int row = cell / cols + DOWN[step], col = cell % cols + RIGHT[step];
    if (makes("large-input") && (row >= MAX_SIDE - 1 || col >= MAX_SIDE - 1)) return -1;
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
}

bool is_exit(int cell) {
    if (GOAL) return cells[cell] == GOAL;
    if (makes("start-on-border") && cells[cell] == START) return false;
    const int row = cell / cols, col = cell % cols;
    return row == 0 || col == 0 || (row == rows - 1 && !makes("missing-side")) || col == cols - 1;
}

// The letter of the portal on `cell`, or -1.
int letter(int cell) {
    const int index = cells[cell] - FIRST_PORTAL;
    if (index < 0 || index >= LETTERS || makes("portals-ignored")) return -1;
    return makes("portal-letters-mixed") ? 0 : index;
}

void spread_hazard() {
    hazard.assign(cells.size(), NEVER);
    std::vector<int> queue;
    for (int cell = 0; cell < rows * cols; ++cell) {
        if (cells[cell] != HAZARD) continue;
        hazard[cell] = 0;
        if (makes("one-fire")) queue.clear();
        if (!makes("fire-stands-still")) queue.push_back(cell);
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (int step = 0; step < STEPS; ++step) {
            const int next = beside(queue[head], step);
            if (next < 0 || hazard[next] != NEVER) continue;
            if (cells[next] == WALL && !makes("fire-through-walls")) continue;
            if (SHELTERED && cells[next] == GOAL && !makes("goal-not-sheltered")) continue;
            hazard[next] = hazard[queue[head]] + 1;
            queue.push_back(next);
        }
    }
}

bool is_safe(int cell, int minute) {
    if (cells[cell] == WALL) return false;
    if (hazard[cell] == NEVER) return !makes("never-burns-as-zero");
    return minute - makes("tie-allowed") + makes("fire-head-start") < hazard[cell];
}

// Returns the first exit reached, or -1. A free jump goes to the front of the queue.
int walk() {
    if (makes("stale-state")) {
        walker.resize(cells.size(), NEVER);
    } else {
        walker.assign(cells.size(), NEVER);
    }
    last_step.resize(cells.size());
    std::vector<std::vector<int>> portals(LETTERS);
    std::deque<int> queue;
    for (int cell = 0; cell < rows * cols; ++cell) {
        if (letter(cell) >= 0 && !(makes("two-portals-only") && portals[letter(cell)].size() == 2)) {
            portals[letter(cell)].push_back(cell);
        }
        if (cells[cell] != START) continue;
        walker[cell] = 0;
        queue.push_back(cell);
    }
    constexpr int jump = makes("portal-cost") ? 1 - JUMP_MINUTES : JUMP_MINUTES;
    while (!queue.empty()) {
        const int cell = queue.front(), now = walker[cell];
        queue.pop_front();
        if (is_exit(cell)) return cell;
        if (letter(cell) >= 0 && !portals[letter(cell)].empty()) {
            for (const int next : portals[letter(cell)]) {
                if (now + jump >= walker[next]) continue;
                walker[next] = now + jump;
                jump == 0 ? queue.push_front(next) : queue.push_back(next);
            }
            // The first jump with a letter is the best, and looking again would take quadratic time.
            portals[letter(cell)].clear();
            if (makes("portal-forced")) continue;
        }
        for (int step = FIRST_STEP; step < STEPS; ++step) {
            const int next = beside(cell, step);
            if (next < 0 || now + 1 >= walker[next] || !is_safe(next, now + 1)) continue;
            walker[next] = now + 1;
            last_step[next] = static_cast<unsigned char>(step);
            queue.push_back(next);
        }
    }
    return -1;
}

void print_route(int cell) {
    const char* letters = makes("route-letters") ? "UDRL????" : "UDLR????";
    const int length = walker[cell];
    std::vector<char> route(length + 1, '\0');
    for (int left = length; left > 0; --left) {
        const int step = last_step[cell];
        route[makes("route-reversed") ? length - left : left - 1] = letters[step];
        cell -= DOWN[step] * cols + RIGHT[step];
    }
    std::puts(route.data());
}

int main() {
    int cases = 1;
    if (COUNTED && std::scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        const bool width_first = WIDTH_FIRST != makes("rows-columns-swapped");
        if (std::scanf("%d %d", width_first ? &cols : &rows, width_first ? &rows : &cols) != 2) return 1;
        cells.resize(rows * cols);
        for (char& cell : cells) {
            do cell = static_cast<char>(std::getchar());
            while (cell == '\n' || cell == '\r');
        }
        spread_hazard();
        const int last = walk();
        if (last < 0) {
            std::puts(NO_WAY_OUT);
            continue;
        }
        const int minutes = walker[last] + (EXIT_MINUTES ^ makes("exit-off-by-one"));
        std::printf(PRINTS_ROUTE ? "YES\n%d\n" : "%d\n", minutes);
        if (PRINTS_ROUTE) print_route(last);
    }
}
