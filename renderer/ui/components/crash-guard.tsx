import { Component, type ReactNode } from 'react';
import sulking from '../../../assets/art/dragon-boom/dragon-sulking.svg';
import { logError } from '../../platform/failures';
import { Button } from './button';

interface CrashGuardProps {
  wayOut: { label: string; go(): void };
  children: ReactNode;
}

export class CrashGuard extends Component<CrashGuardProps, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidCatch(error: unknown): void {
    logError(error);
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    const { label, go } = this.props.wayOut;
    return (
      <main className="screen crashed">
        <img src={sulking} alt="" />
        <h1>Something went wrong</h1>
        <p>Everything that was saved is safe. The details are in the log, in the data folder.</p>
        <Button look="primary" autoFocus onClick={go}>
          {label}
        </Button>
      </main>
    );
  }
}
