#include "cases.hpp"

#include <iostream>

int main() {
    int failed = 0;
    for (const auto &[label, run] : cases) {
        try {
            run();
        } catch (const std::exception &error) {
            std::cerr << "FAILED " << label << ": " << error.what() << '\n';
            ++failed;
        }
    }
    return failed == 0 && !cases.empty() ? 0 : 1;
}
