// Output validator: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
// Replays the route, so that any right one passes. Exits with 42 to accept and with 43 to reject.
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

// @judge

constexpr int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
std::string feedback_folder;

[[noreturn]] void stop(int status, const std::string& why) {
    if (std::FILE* file = std::fopen((feedback_folder + "/judgemessage.txt").c_str(), "w")) {
        std::fprintf(file, "%s\n", why.c_str());
    }
    std::exit(status);
}

[[noreturn]] void reject(const std::string& why) { stop(43, why); }

// The next token, or nothing at the end of the file. No right token is longer than a grid.
std::string token(std::FILE* file) {
    std::string text;
    for (int next; (next = std::getc(file)) != EOF;) {
        const bool is_space =
            next == ' ' || next == '\t' || next == '\n' || next == '\r' || next == '\f';
        if (is_space && !text.empty()) break;
        if (!is_space) text += static_cast<char>(next);
        if (text.size() > MAX_SIDE * MAX_SIDE + 9u) reject("a token is too long");
    }
    return text;
}

struct Grid {
    int rows, cols;
    std::string cells;

    explicit Grid(std::FILE* input) {
        const int first = std::stoi(token(input)), second = std::stoi(token(input));
        rows = WIDTH_FIRST ? second : first;
        cols = WIDTH_FIRST ? first : second;
        for (int row = 0; row < rows; ++row) cells += token(input);
    }

    // The open cell one step from `cell`, or -1.
    int beside(int cell, int step) const {
        const int row = cell / cols + DOWN[step], col = cell % cols + RIGHT[step];
        const bool is_inside = row >= 0 && row < rows && col >= 0 && col < cols;
        return is_inside && cells[row * cols + col] != WALL ? row * cols + col : -1;
    }

    bool is_exit(int cell) const {
        const int row = cell / cols, col = cell % cols;
        if (GOAL) return cells[cell] == GOAL;
        return row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
    }

    std::vector<int> hazard_minutes() const {
        std::vector<int> minutes(cells.size(), INT_MAX), queue;
        for (int cell = 0; cell < rows * cols; ++cell) {
            if (cells[cell] != HAZARD) continue;
            minutes[cell] = 0;
            queue.push_back(cell);
        }
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (int step = 0; step < 4; ++step) {
                const int next = beside(queue[head], step);
                if (next < 0 || minutes[next] != INT_MAX) continue;
                if (SHELTERED && cells[next] == GOAL) continue;
                minutes[next] = minutes[queue[head]] + 1;
                queue.push_back(next);
            }
        }
        return minutes;
    }
};

// Reads one answer, and rejects a route that breaks a rule. Returns its length, or -1 for none.
int read_answer(std::FILE* file, const Grid& grid) {
    const std::string verdict = token(file);
    if (verdict == NO_WAY_OUT) return -1;
    if (verdict != "YES") reject(std::string("expected YES or ") + NO_WAY_OUT);
    const std::string stated = token(file), route = stated == "0" ? "" : token(file);
    if (stated != std::to_string(route.size())) reject("the route is not of the length given");
    if (route.size() > grid.cells.size()) reject("the route has more steps than there are cells");

    const std::vector<int> hazard = grid.hazard_minutes();
    int cell = static_cast<int>(grid.cells.find(START)), minute = 0;
    for (const char letter : route) {
        ++minute;
        const auto fault = [&](const char* what) { reject("step " + std::to_string(minute) + what); };
        const std::size_t step = std::string("UDLR").find(letter);
        if (step == std::string::npos) fault(" is not U, D, L or R");
        cell = grid.beside(cell, static_cast<int>(step));
        if (cell < 0) fault(" leads into a wall or off the grid");
        if (hazard[cell] <= minute) fault(" enters a cell that is no longer safe");
    }
    if (!grid.is_exit(cell)) reject("the route does not end where it should");
    return minute;
}

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    feedback_folder = argv[3];
    std::FILE *input = std::fopen(argv[1], "rb"), *answer = std::fopen(argv[2], "rb");
    if (!input || !answer) stop(1, "cannot open the input or the judge's answer");
    for (int cases = COUNTED ? std::stoi(token(input)) : 1; cases > 0; --cases) {
        const Grid grid(input);
        const int least = token(answer) == NO_WAY_OUT ? -1 : std::stoi(token(answer));
        if (least > 0) token(answer);
        const int found = read_answer(stdin, grid);
        if (found < 0 && least >= 0) reject("there is a way out");
        if (found >= 0 && (least < 0 || (!ANY_ROUTE && found < least))) {
            stop(1, "the output is better than the judge's answer");
        }
        if (!ANY_ROUTE && found > least) reject("there is a shorter route");
    }
    if (!token(stdin).empty()) reject("the output goes on after the last answer");
    return 42;
}
