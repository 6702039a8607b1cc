import { Component, type ReactNode } from 'react';

/** Passes an error in drawing on to the program, which restores the terminal, says so and ends. */
export class Net extends Component<{ children: ReactNode }, { hasFallen: boolean }> {
  override state = { hasFallen: false };

  static getDerivedStateFromError(error: unknown): { hasFallen: boolean } {
    setImmediate(() => {
      throw error;
    });
    return { hasFallen: true };
  }

  override render(): ReactNode {
    return this.state.hasFallen ? null : this.props.children;
  }
}
